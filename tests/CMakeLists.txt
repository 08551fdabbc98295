find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(nonet_test_main OBJECT main.cpp)
target_link_libraries(nonet_test_main PUBLIC nonet_options Catch2::Catch2 Qt6::Widgets)

nonet_sources(sources support core generator render cli ui)
add_executable(nonet-tests ${sources})
target_include_directories(nonet-tests PRIVATE .)
target_compile_definitions(nonet-tests PRIVATE NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(nonet-tests PRIVATE nonet_test_main nonet_ui nonet_process nonet_translations nonet_fonts nonet_examples Qt6::Test)
target_precompile_headers(nonet-tests PRIVATE support/catch.h <QApplication> <QFutureWatcher> <QTemporaryDir> <QTest> <QtConcurrentRun>)
add_dependencies(nonet-tests nonet-cli)
if(NOT MSVC)
    # Optimising the tests themselves would take longer than it saves.
    target_compile_options(nonet-tests PRIVATE $<$<CONFIG:Release>:-O0>)
    target_compile_options(nonet_test_main PRIVATE -O0)
endif()

foreach(area model search logic constraints generator play explore learn course explain formats photo storage render cli signature jobs ui lessons monkey)
    add_test(NAME ${area} COMMAND nonet-tests "[${area}]")
endforeach()

add_test(NAME rooms COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src -DFOLDERS=core/logic -DSEES=core/logic/
    -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
set_tests_properties(rooms PROPERTIES PASS_REGULAR_EXPRESSION "core/model/candidate_grid.h")

# The job code alone, which is quick to build with ThreadSanitizer. Only the threads preset can link it.
add_executable(nonet-job-tests EXCLUDE_FROM_ALL ui/jobs_test.cpp thread_edges.cpp)
target_include_directories(nonet-job-tests PRIVATE .)
target_link_libraries(nonet-job-tests PRIVATE nonet_test_main nonet_jobs nonet_desktop nonet_process Qt6::Test)
foreach(symbol _ZN11QThreadPool5startEP9QRunnablei _ZN20QFutureInterfaceBase14reportFinishedEv
        _ZN11QThreadPool11waitForDoneEi _ZN7QObject11deleteLaterEv)
    target_link_options(nonet-job-tests PRIVATE LINKER:--wrap=${symbol})
endforeach()
