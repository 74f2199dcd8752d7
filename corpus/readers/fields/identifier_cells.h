// Parses table cells that list works by identifier.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// Splits the cell at semicolons, except the one inside a DOI such as "10.1002/(SICI)1097>3.0.CO;2-4".
std::vector<std::string_view> works_in_cell(std::string_view cell);

/// The identifiers in an OpenCitations cell such as "omid:br/061 doi:10.1000/a isbn:7", without those of
/// unknown schemes. If there are none, returns the whole text.
std::vector<std::string> identifiers_of_work(std::string_view text);

}  // namespace citedex
