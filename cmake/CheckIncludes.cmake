# cmake -DROOT=... -DFOLDERS=... -DSEES=... -P CheckIncludes.cmake
# Fails if a file in these folders includes a project header whose path begins with none of SEES. It lists the files
# itself, because their names would be too long for a command on Windows.
list(TRANSFORM FOLDERS REPLACE "(.+)" "${ROOT}/\\1/*.cpp;${ROOT}/\\1/*.h")
file(GLOB_RECURSE files ${FOLDERS})
list(JOIN SEES "|" allowed)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${allowed})[a-z_/]*(\\.h)?\"")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${file}: ${include} points the wrong way. See the rooms in src/CMakeLists.txt.")
    endforeach()
endforeach()
