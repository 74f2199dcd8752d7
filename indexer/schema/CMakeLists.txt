citedex_library(citedex_schema PUBLIC citedex_corpus PkgConfig::Xapian PRIVATE PkgConfig::Xxhash PkgConfig::Zstd simdjson::simdjson)
