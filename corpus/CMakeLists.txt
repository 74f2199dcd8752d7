citedex_library(citedex_corpus EXCEPT readers/pdf/worker PUBLIC citedex_analysis citedex_platform
                PRIVATE EXPAT::EXPAT simdjson::simdjson ZLIB::ZLIB Csv::Csv LibArchive::LibArchive PkgConfig::Serd tsl::robin_map)

# The PDF worker is built without sanitizers, which reserve more address space than its memory limit allows.
# It therefore compiles the platform files that it needs, instead of linking citedex_platform.
add_executable(citedex-pdf readers/pdf/worker/main.cpp ../platform/files.cpp ../platform/memory.cpp
                           ../platform/processes.cpp)
get_target_property(plain_options citedex-pdf COMPILE_OPTIONS)
list(FILTER plain_options EXCLUDE REGEX "sanitize")
target_include_directories(citedex-pdf PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(citedex-pdf PROPERTIES COMPILE_OPTIONS "${plain_options}" LINK_OPTIONS "")
target_link_libraries(citedex-pdf PRIVATE PkgConfig::Poppler $<TARGET_NAME_IF_EXISTS:mimalloc>)
set_target_properties(citedex-pdf PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(citedex_corpus citedex-pdf)
# The folder in which a program that links the library finds the worker. With FetchContent it is not installed.
if(PROJECT_IS_TOP_LEVEL)
  set(worker_folder ${CMAKE_INSTALL_PREFIX}/libexec/citedex)
else()
  set(worker_folder $<TARGET_FILE_DIR:citedex-pdf>)
endif()
set_source_files_properties(readers/pdf/words.cpp PROPERTIES
                            COMPILE_DEFINITIONS CITEDEX_WORKER_FOLDER="${worker_folder}")
