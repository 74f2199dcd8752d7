// Repairs unbalanced braces. Exports such as Scopus's write one field a line, and copy an abstract's braces
// whether they match or not.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace citedex {

/// Whether the text starts with a field's name and its "=".
bool starts_bibtex_field(std::string_view text);

/// Removes the unpaired braces from `value`. Returns nothing if all are paired, or if the value seems to
/// contain another field.
std::optional<std::string> without_stray_braces(std::string_view value);

}  // namespace citedex
