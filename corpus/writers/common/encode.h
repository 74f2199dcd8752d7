#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// Converts UTF-8 `text` to `encoding`. Throws Error if the encoding lacks one of its characters.
std::string encode(std::string_view text, const std::string& encoding);

}  // namespace citedex
