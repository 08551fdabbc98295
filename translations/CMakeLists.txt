# The languages on offer are the catalogues in this folder. The source's needs one for its plurals only.
file(GLOB catalogues CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} nonet_*.ts)
set(source_catalogue nonet_en.ts)
set(translated ${catalogues})
list(REMOVE_ITEM translated ${source_catalogue})
qt_add_translation(compiled ${catalogues} OPTIONS -silent)

# Qt's own catalogues, for its standard dialogs and key names, are built in too, so that every package has them.
foreach(catalogue IN LISTS translated)
    string(REGEX REPLACE "nonet_(.*)\\.ts" "qtbase_\\1.qm" name ${catalogue})
    find_file(NONET_${name} ${name} NO_CMAKE_FIND_ROOT_PATH
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
    if(NONET_${name})
        configure_file(${NONET_${name}} ${name} COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name})
    else()
        message(WARNING "Qt has no ${name}, so its own dialogs stay English in that language.")
    endif()
endforeach()

list(TRANSFORM compiled REPLACE ".*/(.*)" "<file>\\1</file>" OUTPUT_VARIABLE files)
list(JOIN files "" files)
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${files}</qresource></RCC>")
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
add_library(nonet_translations OBJECT ${sources} ${compiled})
target_link_libraries(nonet_translations PRIVATE Qt6::Core)

set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src)
add_custom_target(update-translations
    COMMAND ${lupdate} -ts ${translated}
    COMMAND ${lupdate} -pluralonly -ts ${source_catalogue}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
