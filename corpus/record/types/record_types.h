// The types of a clean record. An index stores a type's place here, so a new one goes at the end.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace citedex {

inline constexpr auto record_types = std::to_array<std::string_view>(
    {"misc", "article", "inproceedings", "proceedings", "book", "incollection", "inbook", "booklet",
     "phdthesis", "mastersthesis", "techreport", "manual", "unpublished"});

constexpr std::optional<std::uint8_t> type_number(std::string_view type) {
  const auto* found = std::ranges::find(record_types, type);
  if (found == record_types.end()) return std::nullopt;
  return static_cast<std::uint8_t>(found - record_types.begin());
}

/// Maps a lower-case BibTeX or biblatex type, or a kind of work, to the type that records use. Unknown types
/// are unchanged.
std::string_view usual_type(std::string_view type);

}  // namespace citedex
