// Decodes HTML character references and percent escapes. Safe to call from any thread.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace citedex {

struct HtmlEntity {
  std::string_view name;  ///< "ouml"
  char32_t code_point;
};

/// The entities of HTML 4, and `apos`, sorted by name.
std::span<const HtmlEntity> html_entities();

/// Decodes `&ouml;`, `&#246;` and `&#xF6;`, once. Anything else, such as "R&D;", stays as it is.
std::string decode_html_entities(std::string_view text);

/// Turns each `%2F` into its byte, once; `+` and any other `%` stay. The result may not be valid UTF-8.
std::string decode_percent_escapes(std::string_view text);

}  // namespace citedex
