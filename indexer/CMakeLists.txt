add_subdirectory(schema)
citedex_library(citedex_indexer EXCEPT schema PUBLIC citedex_schema PRIVATE TBB::tbb PkgConfig::Zstd)
