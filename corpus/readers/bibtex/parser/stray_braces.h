// Exports such as Scopus's write one field a line, and copy an abstract's braces whether they match or not.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace citedex {

/// Whether the text starts with a field's name and its "=".
bool starts_bibtex_field(std::string_view text);

/// Drops the braces of a value that have no partner. Nothing if all have one, or if the text seems to hold
/// another field.
std::optional<std::string> without_stray_braces(std::string_view value);

}  // namespace citedex
