# What is installed, and how CPack wraps it. The component "program" is Nonet itself; "runtime" is Qt, for the Linux
# tarball only. On Windows and macOS, Qt is part of the program.
include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME nonet)
set(CPACK_PACKAGE_VENDOR "The Nonet developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku with a patient coach")
set(CPACK_PACKAGE_DESCRIPTION "Play classic, killer, Samurai and other Sudoku, get hints in plain words, walk
through a solution step by step, and enter or print puzzles, all offline.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Nonet program /)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# install_licences(FOLDER COMPONENT): for a package that carries Qt with it.
function(install_licences folder component)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME Nonet.txt COMPONENT ${component} ${ARGN})
    install(FILES ${PROJECT_SOURCE_DIR}/resources/fonts/OFL.txt DESTINATION ${folder} RENAME Inter.txt COMPONENT ${component} ${ARGN})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/packaging/licences/ DESTINATION ${folder} COMPONENT ${component} ${ARGN})
endfunction()

if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    include(linux/linux.cmake)
endif()

include(CPack)
