#pragma once

#include <string_view>
#include <vector>

#include "analysis/text/ascii.h"
#include "corpus/record/types/record_types.h"

namespace citedex {

/// The numbers of the types that a user means by `name`: BibTeX's name or an everyday one.
inline std::vector<std::uint8_t> types_named(std::string_view name) {
  static constexpr auto everyday_names = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"journal", "article"},
      {"conference", "inproceedings"},
      {"chapter", "incollection"},
      {"chapter", "inbook"},
      {"thesis", "phdthesis"},
      {"thesis", "mastersthesis"},
      {"report", "techreport"},
  });
  const std::string lower = lower_ascii(trim(name));
  if (const auto number = type_number(lower)) return {*number};
  std::vector<std::uint8_t> numbers;
  for (const auto& [everyday, type] : everyday_names) {
    if (everyday == lower) numbers.push_back(*type_number(type));
  }
  return numbers;
}

}  // namespace citedex
