citedex_library(citedex_api EXCEPT example PRIVATE citedex_search citedex_indexer)
target_include_directories(citedex_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(citedex_api INTERFACE cxx_std_17)
set_target_properties(citedex_api PROPERTIES EXPORT_NAME citedex)
add_library(citedex::citedex ALIAS citedex_api)

# The example is a project of its own. As a target here too, the linter knows how it is compiled.
if(PROJECT_IS_TOP_LEVEL)
  add_executable(find_papers EXCLUDE_FROM_ALL example/find_papers.cpp)
  target_link_libraries(find_papers PRIVATE citedex::citedex)
endif()
