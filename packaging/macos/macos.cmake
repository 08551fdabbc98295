set_target_properties(nonet PROPERTIES OUTPUT_NAME Nonet MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in Info.plist @ONLY)

set(contents Nonet.app/Contents)
install(TARGETS nonet BUNDLE DESTINATION .)
install(TARGETS nonet-cli DESTINATION ${contents}/MacOS)
install(FILES icons/nonet.icns DESTINATION ${contents}/Resources)
install_licences(${contents}/Resources/licences program)

# Apple silicon runs only signed code, and deploying Qt breaks the linker's signatures, so it signs again, ad hoc.
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Nonet.app\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${bundle}\"
        \"-executable=\${bundle}/Contents/MacOS/nonet-cli\" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - \"\${bundle}\" COMMAND_ERROR_IS_FATAL ANY)")
set_target_properties(nonet nonet-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME nonet-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Nonet)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
