#pragma once

#include <string>
#include <string_view>

#include "analysis/text/utf8.h"

namespace citedex {

/// Appends `text` for an element of XML or HTML, or an attribute in double quotes. Characters that XML
/// cannot hold become U+FFFD.
inline void append_xml_text(std::string& out, std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    if (c == '<') {
      out += "&lt;";
    } else if (c == '>') {
      out += "&gt;";
    } else if (c == '&') {
      out += "&amp;";
    } else if (c == '"') {
      out += "&quot;";
    } else {
      const bool is_control = (c < ' ' && c != '\t' && c != '\n') || (c >= 0x7F && c < 0xA0);
      append_utf8(out, is_control || c == 0xFFFE || c == 0xFFFF ? U'\uFFFD' : c);
    }
  }
}

}  // namespace citedex
