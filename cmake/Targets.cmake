# Settings shared by every target of the project.
add_library(nonet_options INTERFACE)
target_include_directories(nonet_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(nonet_options INTERFACE NONET_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(nonet_options INTERFACE /W4 /permissive- /utf-8 $<$<BOOL:${NONET_WERROR}>:/WX>)
else()
    # Cells and digits are ints that index arrays, hence no sign-conversion warnings.
    target_compile_options(nonet_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
        $<$<BOOL:${NONET_WERROR}>:-Werror>)
endif()

# nonet_sources(VARIABLE FOLDER...): the sources and headers in these folders.
function(nonet_sources variable)
    set(sources)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# nonet_library(NAME FOLDERS ... USES ... [PRECOMPILE ...]): one layer. It can call only what USES names.
function(nonet_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;PRECOMPILE")
    nonet_sources(sources ${arg_FOLDERS})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC nonet_options ${arg_USES})
    if(arg_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
