# The query parser is compiled on its own, so that fuzzing needs no build of the index and the search.
file(GLOB query_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/search/query/*.cpp)
add_executable(fuzzer libfuzzer_entry.cpp targets.cpp ${query_sources})
target_link_libraries(fuzzer PRIVATE citedex_corpus)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
citedex_configure(fuzzer)
