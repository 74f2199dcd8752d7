// Numbers and lists as people write them.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/record/record.h"

namespace citedex {

inline constexpr std::string_view topic_notice =
    "Answered by topic: these are the closest works, and need not hold every word.";

/// "1,329,176"
inline std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

/// "1 record", "2 records". `plural` is for a noun that takes more than an s.
inline std::string counted(std::uint64_t number, std::string_view noun, std::string_view plural = {}) {
  const std::string text = grouped(number) + " ";
  if (number != 1 && !plural.empty()) return text + std::string(plural);
  return text + std::string(noun) + (number == 1 ? "" : "s");
}

/// "2 added", or nothing.
inline std::string unless_zero(std::uint64_t number, std::string_view word) {
  return number == 0 ? "" : grouped(number) + " " + std::string(word);
}

/// "1.11 GB"
inline std::string size_text(double bytes) {
  if (bytes >= 1e9) return fmt::format("{:.2f} GB", bytes / 1e9);
  if (bytes >= 1e6) return fmt::format("{:.1f} MB", bytes / 1e6);
  return fmt::format("{:.0f} kB", bytes / 1e3);
}

/// "2009–2024", "2009", or nothing if the years are not known.
inline std::string year_span(int first, int last) {
  if (first == 0) return {};
  return std::to_string(first) + (last == first ? "" : "–" + std::to_string(last));
}

/// The year to print after a venue's name: none if the name holds it.
inline std::string year_after(std::string_view venue, int year) {
  const std::string digits = std::to_string(year);
  return year == 0 || std::ranges::count(split(venue, " ,.:;()/'-"), digits) != 0 ? "" : digits;
}

/// "Wen Tarn et al. · Graph Sieves · Toy J. 2020"
inline std::string in_brief(const Record& record) {
  const auto& people = byline_of(record);
  const std::string byline = people.empty() ? "" : people.front().name + (people.size() > 1 ? " et al." : "");
  return join({byline, record.title, join({record.venue, year_after(record.venue, record.year)}, " ")},
              " · ");
}

}  // namespace citedex
