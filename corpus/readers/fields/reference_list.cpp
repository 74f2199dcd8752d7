#include "corpus/readers/fields/reference_list.h"

#include <span>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/readers/fields/identifier_cells.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr std::size_t max_name_words = 4;
constexpr std::size_t year_size = std::string_view("(2001)").size();

/// The text between commas.
using Parts = std::span<const std::string_view>;

/// "W.", "J.-P." or "WT", but not "DNA".
bool looks_like_initials(std::string_view text) {
  if (text.empty() || std::ranges::any_of(text, [](char c) { return is_lower(c) || is_digit(c); }))
    return false;
  return text.ends_with('.') || (text.size() <= 2 && is_upper(text.front()));
}

/// Whether `part` is a family name followed by initials: "Tarn W."
bool is_short_name(std::string_view part) {
  const auto words = split(part, " ");
  return words.size() > 1 && words.size() <= max_name_words && looks_like_initials(words.back());
}

/// A family name or given names: "van der Tarn", "Odo P."
bool is_half_name(std::string_view part) {
  const auto words = split(part, " ");
  return !words.empty() && words.size() <= max_name_words && !is_lower(words.back().front()) &&
         part.find_first_of("0123456789:/(") == npos;
}

bool is_name_tail(std::string_view part) {
  return starts_with_ignoring_case(part, "et al.") || equals_ignoring_case(part, "et al") || part == "Jr." ||
         part == "Jr" || part == "III";
}

/// The number of parts in the leading name, or 0 if no initials mark it as a name.
std::size_t initialled_name_size(Parts parts) {
  if (parts.empty()) return 0;
  if (parts.size() > 1 && is_half_name(parts[0]) && looks_like_initials(parts[1])) return 2;
  return is_short_name(parts[0]) || is_name_tail(parts[0]) ? 1 : 0;
}

bool starts_with_full_name(Parts parts) {
  return parts.size() > 1 && is_half_name(parts[0]) && is_half_name(parts[1]);
}

bool is_one_name(std::string_view piece) {
  const auto parts = split(piece, ",");
  return initialled_name_size(parts) == parts.size() || (parts.size() == 2 && starts_with_full_name(parts));
}

/// Where the last "(2001)" starts.
std::size_t find_bracketed_year(std::string_view text) {
  for (auto end = text.size(); end >= year_size; --end) {
    const auto year = text.substr(end - year_size, year_size);
    const bool is_word = end == year_size || contains(" ,", text.substr(end - year_size - 1, 1));
    if (is_word && (year.starts_with("(1") || year.starts_with("(2")) && year.ends_with(')') &&
        is_number(year.substr(1, 4)))
      return end - year_size;
  }
  return npos;
}

/// Whether the semicolon between `piece` and `next` is inside a title.
bool continues_title(std::string_view piece, std::string_view next) {
  return find_bracketed_year(piece) == npos && contains(piece, ",") && is_lower(next.front()) &&
         contains(next, " ") && initialled_name_size(split(next, ",")) == 0;
}

bool is_pages(std::string_view part) { return part.starts_with("pp. ") || part.starts_with("p. "); }

/// "12", "12 (3)" or "3-4", but not "3rd Toy Workshop".
bool is_volume_or_issue(std::string_view part) {
  return is_digit(part.front()) && std::ranges::none_of(part, is_lower);
}

/// Stores the first author in `reference`, and returns `text` without its leading authors.
std::string_view take_authors(std::string_view text, Reference& reference) {
  const auto all = split(text, ",");
  Parts parts = all;
  auto size = initialled_name_size(parts);
  // Without initials, two short parts may as well be a title and a venue.
  const bool is_in_list = !reference.author.empty();
  const bool has_title = parts.size() > 2 && !is_pages(parts[2]) && !is_volume_or_issue(parts[2]);
  if (size == 0 && starts_with_full_name(parts) && (is_in_list || (has_title && !contains(parts[0], " "))))
    size = 2;
  if (size > 0 && !is_in_list) reference.author = spanning(parts[0], parts[size - 1]);
  for (; size > 0; size = initialled_name_size(parts)) parts = parts.subspan(size);
  return parts.empty() ? std::string_view() : spanning(parts.front(), parts.back());
}

/// Reads the volume and page from the end of `parts`, and returns the parts before them.
Parts take_numbers(Parts parts, Reference& reference) {
  if (const auto pages = std::ranges::find_if(parts, is_pages); pages != parts.end()) {
    const auto range = pages->substr(pages->find(' ') + 1);
    reference.page = range.substr(0, range.find_first_of("-. "));
    parts = {parts.begin(), pages};
  }
  for (; parts.size() > 1 && is_volume_or_issue(parts.back()); parts = parts.first(parts.size() - 1))
    reference.volume = parts.back().substr(0, parts.back().find(' '));
  return parts;
}

void read_work(std::string_view text, Reference& reference) {
  const auto year = find_bracketed_year(text);
  if (year != npos) reference.year = parse_integer(text.substr(year + 1, 4)).value_or(0);
  const auto before = take_authors(text.substr(0, year), reference);
  const auto after = year == npos ? std::string_view() : trim(text.substr(year + year_size));
  const bool is_year_last = after.empty() || after == "." || after.starts_with(',');
  const auto all = split(is_year_last ? before : after, ",");
  const auto parts = take_numbers(all, reference);
  if (parts.empty()) return;
  if (!is_year_last) {
    reference.title = before;
    reference.venue = parts.front();
  } else {
    if (parts.size() > 1) reference.title = spanning(parts.front(), parts[parts.size() - 2]);
    reference.venue = parts.back();
  }
  // A single name without a volume is a book's title, not a journal's.
  if (reference.title.empty() && reference.volume.empty()) std::swap(reference.title, reference.venue);
}

}  // namespace

std::vector<Reference> parse_reference_list(std::string_view list) {
  std::vector<Reference> references;
  if (is_number(trim(list))) return references;
  const auto pieces = works_in_cell(list);
  for (std::size_t last = 0; last < pieces.size() && references.size() <= max_list_items; ++last) {
    Reference& reference = references.emplace_back();
    if (auto identifier = parse_identifier(pieces[last])) {
      reference.identifiers.push_back(std::move(*identifier));
      continue;
    }
    const auto first = pieces[last];
    for (; last + 1 < pieces.size() && is_one_name(pieces[last]); ++last) reference.author = first;
    const auto work = pieces[last];
    while (last + 1 < pieces.size() && continues_title(pieces[last], pieces[last + 1])) ++last;
    reference.text = spanning(first, pieces[last]);
    read_work(spanning(work, pieces[last]), reference);
  }
  return references;
}

}  // namespace citedex
