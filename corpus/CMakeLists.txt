citedex_library(citedex_corpus PUBLIC citedex_analysis PRIVATE EXPAT::EXPAT simdjson::simdjson ZLIB::ZLIB
                Csv::Csv LibArchive::LibArchive PkgConfig::Serd tsl::robin_map)
