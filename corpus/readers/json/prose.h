// Titles, abstracts and pages, in the shapes that JSON sources give them.
#pragma once

#include <string>

#include "corpus/readers/common/json.h"

namespace citedex {

/// The value's text with its markup. For a list, uses the first item.
std::string json_marked_prose(const JsonValue& value);

/// The value's text without its markup. For a list, uses the first item.
std::string json_prose(const JsonValue& value);

/// Rebuilds a text from an inverted index, {"word": [positions]}. The result's length is bounded for any
/// input.
std::string text_of_inverted_index(const JsonValue& index);

/// "5-9", or the one page if the other is missing or the same.
std::string page_range(const std::string& first, const std::string& last);

}  // namespace citedex
