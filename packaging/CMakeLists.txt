# What is installed, and how CPack wraps it. The component "program" is Nonet itself; "runtime" is Qt, for the Linux
# tarball only. On Windows and macOS, Qt is part of the program.
include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME nonet)
set(CPACK_PACKAGE_VENDOR "The Nonet developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku with a patient coach")
set(CPACK_PACKAGE_DESCRIPTION "Play classic, killer, Samurai and other Sudoku, get hints in plain words, walk
through a solution step by step, and enter or print puzzles, all offline.")
set(CPACK_PACKAGE_HOMEPAGE_URL ${NONET_HOMEPAGE})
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

# install_notices(FOLDER): the terms of what is linked in and of what Qt holds, from wherever this build has them.
function(install_notices folder)
    # The cross build puts Debian's copyright files here.
    file(GLOB of_debian ${QT6_INSTALL_PREFIX}/licences/*.txt)
    install(FILES ${of_debian} DESTINATION ${folder})

    file(GLOB of_vcpkg ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
    foreach(notice IN LISTS of_vcpkg)
        string(REGEX MATCH "([^/]+)/copyright$" match ${notice})
        install(FILES ${notice} DESTINATION ${folder} RENAME ${CMAKE_MATCH_1}.txt)
    endforeach()

    # Qt's own binaries come without them. Its installer puts the sources beside those.
    get_filename_component(sources ${QT6_INSTALL_PREFIX}/../Src ABSOLUTE)
    foreach(module qtbase qtimageformats)
        set(code ${sources}/${module}/src)
        file(GLOB_RECURSE found RELATIVE ${sources} ${sources}/${module}/LICENSES/*.txt ${code}/qt_attribution.json
            ${code}/*LICEN[CS]E* ${code}/COPYING* ${code}/COPYRIGHT*)
        list(APPEND of_qt ${found})
    endforeach()
    foreach(notice IN LISTS of_qt)
        get_filename_component(place ${notice} DIRECTORY)
        install(FILES ${sources}/${notice} DESTINATION ${folder}/${place})
    endforeach()

    if(NOT of_debian AND NOT (of_vcpkg AND of_qt))
        install(CODE "message(WARNING \"Third-party notices are missing: do not pass this package on.\")")
    endif()
endfunction()

if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    include(linux/linux.cmake)
endif()

include(CPack)
