#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// A hint for each piece of the query that is syntax in other programs, but is read as words here.
std::vector<std::string> syntax_hints(std::string_view text);

/// A hint for a short query with a lower-case "or" or "not", which is read as a word.
std::vector<std::string> operator_hints(std::string_view text);

}  // namespace citedex
