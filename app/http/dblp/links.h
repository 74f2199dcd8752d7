// The URLs in replies. `base` is the server's own URL, with no trailing slash.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "analysis/text/ascii.h"
#include "analysis/text/quotes.h"

namespace citedex::dblp {

/// Encodes text for use in a URL's path or in a parameter's value.
inline std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_safe = is_alnum(c) || contains("-._~/", {&c, 1});
    encoded += is_safe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

inline std::string record_url(std::string_view base, std::string_view key) {
  return fmt::format("{}/rec/{}", base, percent_encoded(key));
}

/// The web page with the records that have `value` in a field.
inline std::string results_url(std::string_view base, std::string_view field, std::string_view value) {
  return fmt::format("{}/?q={}", base,
                     percent_encoded(fmt::format("{}:\"{}\"", field, without_quotes(value))));
}

}  // namespace citedex::dblp
