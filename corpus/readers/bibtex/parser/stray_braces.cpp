#include "corpus/readers/bibtex/parser/stray_braces.h"

#include <algorithm>
#include <vector>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"

namespace citedex {

bool starts_bibtex_field(std::string_view text) {
  const auto name = trim(text.substr(0, text.find('=')));
  const auto is_of_name = [](char c) {
    return is_alnum(c) || c == '_' || c == '-' || c == ' ' || static_cast<unsigned char>(c) >= 0x80;
  };
  return contains(text, "=") && !name.empty() && is_alpha(name.front()) &&
         std::ranges::all_of(name, is_of_name);
}

std::optional<std::string> without_stray_braces(std::string_view value) {
  const auto is_field = [](std::string_view part) {
    return starts_bibtex_field(part) && trim(after(part, "=")).starts_with('{') &&
           !contains(trim(part.substr(0, part.find('='))), " ");
  };
  if (std::ranges::any_of(split(after(value, ","), ","), is_field)) return std::nullopt;
  std::string text(value);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '{') {
      open.push_back(at);
    } else if (text[at] == '}' && open.empty()) {
      text[at] = '\0';
    } else if (text[at] == '}') {
      open.pop_back();
    }
  }
  for (const std::size_t at : open) text[at] = '\0';
  return std::erase(text, '\0') != 0 ? std::optional(text) : std::nullopt;
}

}  // namespace citedex
