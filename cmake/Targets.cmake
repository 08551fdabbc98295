include(CheckCXXSourceCompiles)

# Settings shared by every target of the project.
add_library(nonet_options INTERFACE)
target_include_directories(nonet_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(nonet_options INTERFACE NONET_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(nonet_options INTERFACE /W4 /permissive- /utf-8 /Zc:preprocessor /bigobj $<$<BOOL:${NONET_WERROR}>:/WX>)
else()
    # Cells and digits are ints that index arrays, hence no sign-conversion warnings.
    target_compile_options(nonet_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
        $<$<BOOL:${NONET_WERROR}>:-Werror>)
endif()

check_cxx_source_compiles("#ifndef __x86_64__\n#error\n#endif\nint main() {}" NONET_IS_X86_64)
if(NONET_IS_X86_64 AND NONET_POPCNT)
    target_compile_options(nonet_options INTERFACE -mpopcnt)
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

# nonet_room(NAME FOLDERS ... USES ... [SEES_ONLY ...] [PRECOMPILE ...] [PROGRAM | MODULE]): a library, or else
# a program, or a module that is loaded on demand.
# The build fails if it includes a header from outside its own folders and those of the rooms that it uses, directly or
# not. SEES_ONLY names the folders and headers that it may include instead.
function(nonet_room name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "PROGRAM;MODULE" "" "FOLDERS;USES;SEES_ONLY;PRECOMPILE")
    list(TRANSFORM arg_FOLDERS APPEND / OUTPUT_VARIABLE own)
    set(reach ${own})
    foreach(used IN LISTS arg_USES)
        get_property(theirs GLOBAL PROPERTY NONET_REACH_${used})
        list(APPEND reach ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_property(GLOBAL PROPERTY NONET_REACH_${name} ${reach})
    if(arg_SEES_ONLY)
        set(reach ${own} ${arg_SEES_ONLY})
    endif()

    nonet_sources(sources ${arg_FOLDERS})
    set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    add_custom_command(OUTPUT ${name}.includes
        COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} "-DFOLDERS=${arg_FOLDERS}" "-DSEES=${reach}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.includes
        DEPENDS ${sources} ${script}
        COMMENT "Checking the includes of ${name}"
        VERBATIM)

    if(arg_PROGRAM)
        add_executable(${name} ${sources} ${name}.includes)
    elseif(arg_MODULE)
        add_library(${name} MODULE ${sources} ${name}.includes)
    else()
        add_library(${name} STATIC ${sources} ${name}.includes)
    endif()
    target_link_libraries(${name} PUBLIC nonet_options ${arg_USES})
    if(arg_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
