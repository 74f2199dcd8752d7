add_subdirectory(schema)
citedex_library(citedex_indexer EXCEPT schema PUBLIC citedex_schema tsl::robin_map PRIVATE Threads::Threads)
