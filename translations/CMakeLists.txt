set(catalogues nonet_en.ts nonet_de.ts)

qt_add_translation(compiled ${catalogues} OPTIONS -silent)

# Qt's own German, for its standard dialogs and key names, is built in too, so that every package has it.
find_file(NONET_QT_GERMAN qtbase_de.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
configure_file(${NONET_QT_GERMAN} qtbase_de.qm COPYONLY)
configure_file(translations.qrc translations.qrc COPYONLY)
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
add_library(nonet_translations OBJECT ${sources} ${compiled})
target_link_libraries(nonet_translations PRIVATE Qt6::Core)

# English needs a catalogue for its plurals only.
set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src)
add_custom_target(update-translations
    COMMAND ${lupdate} -ts nonet_de.ts
    COMMAND ${lupdate} -pluralonly -ts nonet_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
