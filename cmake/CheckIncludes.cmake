# cmake -DFILES=... -DSEES=... -P CheckIncludes.cmake
# Fails if one of the files includes a project header whose path begins with none of SEES.
list(JOIN SEES "|" allowed)
foreach(file IN LISTS FILES)
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${allowed})[a-z_/]*(\\.h)?\"")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${file}: ${include} points the wrong way. See the rooms in src/CMakeLists.txt.")
    endforeach()
endforeach()
