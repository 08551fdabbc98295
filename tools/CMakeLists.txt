add_executable(nonet-find-examples find_examples.cpp)
target_link_libraries(nonet-find-examples PRIVATE nonet_explain nonet_generator nonet_storage)
