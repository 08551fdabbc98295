# nonet_resources(NAME FILE...): an object library, which a program links to carry these files.
# The linker would drop them from a static one.
function(nonet_resources name)
    add_library(${name} OBJECT)
    qt_add_resources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${ARGN})
    target_sources(${name} PRIVATE ${sources})
    target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

nonet_resources(nonet_fonts fonts/fonts.qrc)
nonet_resources(nonet_examples examples.qrc)
nonet_resources(nonet_weights photo/photo.qrc)
