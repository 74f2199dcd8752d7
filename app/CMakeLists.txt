file(GLOB_RECURSE assets CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg http/openapi.json)
list(JOIN assets "|" asset_list)
add_custom_command(
  OUTPUT assets.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=assets.cpp -DFILES=${asset_list} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${assets} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/assets.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/main\\.cpp$")
add_library(citedex_app STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
target_link_libraries(citedex_app PUBLIC citedex_search citedex_indexer
                      PRIVATE CLI11::CLI11 simdjson::simdjson Threads::Threads PkgConfig::Nettle)
set_source_files_properties(download/curl_library.cpp download/http_client.cpp
                            PROPERTIES INCLUDE_DIRECTORIES "${Curl_INCLUDE_DIRS}")
set_source_files_properties(http/microhttpd_library.cpp http/server.cpp
                            PROPERTIES INCLUDE_DIRECTORIES "${Microhttpd_INCLUDE_DIRS}")
target_compile_definitions(citedex_app PRIVATE CITEDEX_VERSION="${PROJECT_VERSION}")
citedex_configure(citedex_app)

add_executable(citedex main.cpp)
target_link_libraries(citedex PRIVATE citedex_app)
set_target_properties(citedex PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
citedex_configure(citedex)
add_custom_command(
  TARGET citedex POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:citedex> -DFOLDER=${PROJECT_BINARY_DIR}/manuals
          -P ${PROJECT_SOURCE_DIR}/cmake/Manuals.cmake
  VERBATIM)

citedex_link_allocator(citedex_app)
