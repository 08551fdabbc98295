# OpenCV's core and imgproc, as the target nonet_opencv.
add_library(nonet_opencv INTERFACE)
find_package(OpenCV 4.5 QUIET COMPONENTS core imgproc)
if(OpenCV_FOUND)
    target_link_libraries(nonet_opencv INTERFACE opencv_imgproc opencv_core)
else()
    # Debian keeps the CMake files in libopencv-dev, which would install every other module too.
    find_path(NONET_OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
    find_library(NONET_OPENCV_CORE opencv_core REQUIRED)
    find_library(NONET_OPENCV_IMGPROC opencv_imgproc REQUIRED)
    target_include_directories(nonet_opencv SYSTEM INTERFACE ${NONET_OPENCV_HEADERS})
    target_link_libraries(nonet_opencv INTERFACE ${NONET_OPENCV_IMGPROC} ${NONET_OPENCV_CORE})
endif()

# Where the module that uses it lies, seen from the programs: the same once built and once installed.
if(WIN32 OR APPLE)
    set(NONET_MODULE_FOLDER .)
else()
    # Any higher, and CPack would take it for a public library and call ldconfig.
    set(NONET_MODULE_FOLDER ../lib/nonet/modules)
endif()
