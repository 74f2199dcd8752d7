#pragma once

#include <string_view>

namespace citedex {

/// The header of the CSV report on duplicates. Users often save the report among their bibliographies, so
/// readers use this to skip it.
inline constexpr std::string_view duplicates_sheet_header =
    "group,status,id,source,key,title,authors,year,venue,pages,doi,reason";

}  // namespace citedex
