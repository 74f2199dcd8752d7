citedex_library(citedex_analysis PUBLIC fmt::fmt ICU::uc PRIVATE ICU::i18n PkgConfig::Xxhash)
