#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// UTF-8 `text` in a known encoding. Throws Error if that lacks one of its characters.
std::string encode(std::string_view text, const std::string& encoding);

}  // namespace citedex
