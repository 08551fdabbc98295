cmake_minimum_required(VERSION 3.22)
# Else a build runs only on the macOS that it was made on. This is the oldest that Qt 6.9 supports.
set(CMAKE_OSX_DEPLOYMENT_TARGET 12.0 CACHE STRING "The oldest macOS to run on")
project(Nonet VERSION 0.1.0 DESCRIPTION "A Sudoku app that coaches like a patient friend" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(NONET_BUILD_TESTS "Build the tests and the developer tools" ON)
option(NONET_WERROR "Treat compiler warnings as errors" OFF)
option(NONET_POPCNT "On x86-64, count bits with an instruction that processors have had since 2008" ON)
set(NONET_HOMEPAGE "" CACHE STRING "The address that packages name as the home page")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Network PrintSupport LinguistTools)
# Linked statically, so that packages do not depend on one version of Boost.
option(Boost_USE_STATIC_LIBS "Link Boost statically" ON)
if(CMAKE_CROSSCOMPILING)
    find_package(Boost 1.74 REQUIRED MODULE COMPONENTS program_options)
else()
    find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
endif()

include(cmake/OpenCV.cmake)
include(cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(packaging)

if(NONET_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools)
endif()
