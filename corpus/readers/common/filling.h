// Small helpers that many readers use to fill a record.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/text/ascii.h"

namespace citedex {

inline void set_if_empty(std::string& field, std::string_view text) {
  if (field.empty()) field = text;
}

/// Splits a list at semicolons, or at commas if it has no semicolon.
inline std::vector<std::string_view> split_list(std::string_view text) {
  return split(text, contains(text, ";") ? ";" : ",");
}

inline void add_subtitle(std::string& title, const std::string& subtitle) {
  if (trim(subtitle).empty()) return;
  title = std::string(trim(title));
  if (!title.empty()) title += contains(":?!.", title.substr(title.size() - 1)) ? " " : ": ";
  title += subtitle;
}

}  // namespace citedex
