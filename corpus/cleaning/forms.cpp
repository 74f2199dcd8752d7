#include "corpus/cleaning/forms.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/record/months.h"
#include "corpus/record/types/record_types.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {
namespace {

constexpr auto abbreviations =
    std::to_array<std::string_view>({"al", "co", "corp", "etc", "inc", "jr", "ltd", "ph.d", "sr"});

/// `text` is passed without its last full stop: "in the U.S".
bool ends_in_abbreviation(std::string_view text) {
  const auto start = std::find_if(text.rbegin(), text.rend(), [](char c) { return c == ' ' || c == '('; });
  const std::string_view word(start.base(), text.end());
  bool is_initials = word.size() >= 3 && word.size() % 2 == 1;
  for (std::size_t i = 0; is_initials && i < word.size(); ++i) {
    is_initials = i % 2 == 0 ? is_alpha(word[i]) : word[i] == '.';
  }
  // The all-capital forms "AL", "CO" and "SR" are other words.
  return is_initials ||
         (!word.empty() && (is_lower(word.back()) || contains(word, ".")) &&
          std::ranges::any_of(abbreviations, [&](auto known) { return equals_ignoring_case(word, known); }));
}

bool is_dash(char32_t c) { return c == '-' || (c >= U'\u2010' && c <= U'\u2015') || c == U'\u2212'; }

std::string_view evident_type(const Record& record) {
  if (record.stream.starts_with("journals/")) return "article";
  if (record.stream.starts_with("conf/")) return "inproceedings";
  const std::string& venue = record.venue;
  if (contains_keyword(venue, cue::journal)) return "article";
  if (contains_keyword(venue, cue::proceedings | cue::conference | cue::workshop)) return "inproceedings";
  return !venue.empty() && !(record.volume.empty() && record.number.empty()) ? "article" : "misc";
}

}  // namespace

void drop_closing_stop(std::string& title) {
  if (!title.ends_with('.')) return;
  const auto stem_size = title.find_last_not_of(". ") + 1;
  if (stem_size == 0) return;
  const std::string_view tail = std::string_view(title).substr(stem_size);
  if (const auto stops = std::ranges::count(tail, '.'); stops >= 3) {
    if (stops == 4 && tail.ends_with("....")) title.pop_back();
    return;
  }
  // Two closing stops are both dropped. Otherwise cleaning the title again would change it.
  title.resize(stem_size);
  if (ends_in_abbreviation(title)) title += '.';
}

void normalise_pages(std::string& pages) {
  if (is_ascii(pages) && !contains(pages, " ") && !contains(pages, "--")) return;
  std::string result;
  for (const char32_t c : to_code_points(pages)) {
    if (is_dash(c)) {
      if (result.ends_with(' ')) result.pop_back();
      if (!result.ends_with('-')) result += '-';
    } else if (c != ' ' || !result.ends_with('-')) {
      append_utf8(result, c);
    }
  }
  pages = std::move(result);
}

void normalise_month(std::string& month) {
  std::string_view text = month;
  if (text.ends_with('.')) text.remove_suffix(1);
  if (text.empty()) return;
  const int number = parse_integer(text).value_or(month_number(text));
  if (number >= 1 && number <= std::ssize(month_names)) month = month_names[number - 1];
}

void normalise_type(Record& record) {
  std::string& type = record.type;
  for (char& c : type) c = to_lower(c);
  if (type.empty()) type = evident_type(record);
  if (type_number(type)) return;
  const std::string given = type;
  const auto usual = usual_type(given);
  type = type_number(usual) ? usual : "misc";
  note_subtype(record, given);
}

}  // namespace citedex
