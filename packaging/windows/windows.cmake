enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(icon ${CMAKE_CURRENT_SOURCE_DIR}/icons/nonet.ico)

foreach(program nonet nonet-cli)
    configure_file(${here}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

# By path, because the cross build has no windeployqt.
install(TARGETS nonet nonet-cli nonet_photo DESTINATION .)
foreach(module Core Gui Network Widgets PrintSupport Concurrent)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
endforeach()
set(qt_plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
install(FILES ${qt_plugins}/platforms/qwindows.dll DESTINATION platforms)
install(FILES ${here}/qt.conf DESTINATION .)
install(FILES ${qt_plugins}/imageformats/qjpeg.dll ${qt_plugins}/imageformats/qwebp.dll DESTINATION imageformats)
if(MINGW)
    foreach(runtime libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
        install(FILES ${QT6_INSTALL_PREFIX}/bin/${runtime}.dll DESTINATION .)
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
install_licences(licences program)
install_notices(licences/third-party)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME nonet-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Nonet)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Nonet)
set(CPACK_PACKAGE_EXECUTABLES nonet Nonet)
set(CPACK_NSIS_PACKAGE_NAME Nonet)
set(CPACK_NSIS_DISPLAY_NAME Nonet)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_INSTALLED_ICON_NAME nonet.exe)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
if(CMAKE_CROSSCOMPILING)
    # The usual 32-bit installer does nothing under a 64-bit Wine, so it could not be tested.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\nonet" "" "URL:Nonet puzzle"
  WriteRegStr SHCTX "Software\Classes\nonet" "URL Protocol" ""
  WriteRegStr SHCTX "Software\Classes\nonet\shell\open\command" "" '"$INSTDIR\nonet.exe" -- "%1"'
  WriteRegStr SHCTX "Software\Classes\Nonet.Puzzle" "" "Sudoku"
  WriteRegStr SHCTX "Software\Classes\Nonet.Puzzle\DefaultIcon" "" "$INSTDIR\nonet.exe"
  WriteRegStr SHCTX "Software\Classes\Nonet.Puzzle\shell\open\command" "" '"$INSTDIR\nonet.exe" -- "%1"'
  WriteRegStr SHCTX "Software\Classes\.nonet" "" "Nonet.Puzzle"
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey SHCTX "Software\Classes\nonet"
  DeleteRegKey SHCTX "Software\Classes\Nonet.Puzzle"
  DeleteRegKey SHCTX "Software\Classes\.nonet"
]])
# Other programs' types only get Nonet under "Open with".
foreach(suffix sdk sdm ss opensudoku)
    set(value "SHCTX \"Software\\Classes\\.${suffix}\\OpenWithProgids\" \"Nonet.Puzzle\"")
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "  WriteRegStr ${value} \"\"\n")
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "  DeleteRegValue ${value}\n")
endforeach()
