// The addresses that replies give out. `base` is the server's own, with no closing slash.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "analysis/text/ascii.h"
#include "analysis/text/quotes.h"

namespace citedex::dblp {

/// For a path or the value of a parameter.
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
