cmake_minimum_required(VERSION 3.22)
project(citedex VERSION 0.2.0 DESCRIPTION "Full-text search and citation index for scholarly records" LANGUAGES CXX)

option(CITEDEX_TESTS "Build the tests" ON)
option(CITEDEX_MIMALLOC "Allocate with mimalloc if it is found, which makes indexing a tenth faster" ON)
option(CITEDEX_UNITY "Compile the files of each folder as one" ON)
option(CITEDEX_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

include(cmake/Dependencies.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Allocator.cmake)
include(cmake/Compilation.cmake)
include(cmake/Targets.cmake)

add_subdirectory(analysis)
add_subdirectory(corpus)
add_subdirectory(indexer)
add_subdirectory(search)
add_subdirectory(api)

# A project that includes this one gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(app)
add_subdirectory(bench)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(CITEDEX_SANITIZE MATCHES "fuzzer")
  add_subdirectory(tests/fuzz)
endif()
if(CITEDEX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
