set_target_properties(nonet PROPERTIES OUTPUT_NAME Nonet MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in Info.plist @ONLY)

# So that the bundle in the build folder reads pictures too.
add_custom_target(nonet_bundled_module ALL
    ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:nonet_photo> $<TARGET_FILE_DIR:nonet>)
add_dependencies(nonet_bundled_module nonet)

set(contents Nonet.app/Contents)
install(TARGETS nonet BUNDLE DESTINATION .)
install(TARGETS nonet-cli nonet_photo DESTINATION ${contents}/MacOS)
install(FILES icons/nonet.icns DESTINATION ${contents}/Resources)
install_licences(${contents}/Resources/licences program)
install_notices(${contents}/Resources/licences/third-party)

# Apple silicon runs only signed code, and deploying Qt breaks the linker's signatures, so it signs again, ad hoc.
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Nonet.app\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${bundle}\"
        \"-executable=\${bundle}/Contents/MacOS/nonet-cli\" \"-executable=\${bundle}/Contents/MacOS/nonet-photo.so\"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - \"\${bundle}\" COMMAND_ERROR_IS_FATAL ANY)")
set_target_properties(nonet nonet-cli nonet_photo
    PROPERTIES INSTALL_RPATH @executable_path/../Frameworks INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME nonet-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Nonet)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
