// Names in non-Latin scripts. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// Whether `name` is in Chinese, Japanese or Korean script, where the family name comes first.
bool is_east_asian_name(std::string_view name);

/// Transliterates `text` to ASCII, as far as ICU can.
std::string romanized(std::string_view text);

}  // namespace citedex
