#include "corpus/readers/fields/name_list.h"

#include <algorithm>
#include <array>
#include <string>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/entities.h"
#include "analysis/text/slices.h"
#include "analysis/text/unicode.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/lines.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr auto honorifics = std::to_array<std::string_view>(
    {"Prof. ", "Dr. ", "Dr.-Ing. ", "Assoc. ", "Asst. ", "Assist. ", "Professor ", "Mr. ", "Ms. ", "Mrs. "});

/// A capital after one of these does not start another name: "McTarn".
constexpr auto name_prefixes = std::to_array<std::string_view>(
    {"Mc", "Mac", "De", "Del", "Di", "Da", "La", "Le", "Van", "Fitz", "El", "Al", "de", "di", "van"});

/// Whether `word` is initials: "W.", "W.J.", "H.-r." or "WJ".
bool is_initials_word(std::string_view word) {
  constexpr int max_without_stops = 3;
  int run = 0;
  char32_t previous = 0;
  for (const char32_t c : to_code_points(word)) {
    const bool is_initial = is_capital(c) || (previous == '-' && is_small(c));
    if (!is_initial && (previous == 0 || (c != '.' && c != '-'))) return false;
    run = is_initial ? run + 1 : 0;
    if (run > max_without_stops) return false;
    previous = c;
  }
  return !is_name_suffix(word);
}

bool is_initials(std::string_view text) { return std::ranges::all_of(split(text, " "), is_initials_word); }
bool has_initials(std::string_view text) { return std::ranges::any_of(split(text, " "), is_initials_word); }

/// Whether `text` is only a family name: "Plaum" or "van der Plaum".
bool is_family_alone(std::string_view text) { return parse_name("A " + std::string(text)).given == "A"; }

/// Where the initials of "Tarn W. J." start, or npos.
std::size_t closing_initials(std::string_view name) {
  auto words = split(name, " ");
  auto start = std::string_view::npos;
  for (; words.size() > 1 && is_initials_word(words.back()); words.pop_back())
    start = static_cast<std::size_t>(words.back().data() - name.data());
  if (start == std::string_view::npos || has_initials(name.substr(0, start))) return std::string_view::npos;
  const auto initials = name.substr(start);
  const bool is_all_capitals = std::ranges::none_of(name, is_lower);
  return is_all_capitals && initials.size() > 1 && !contains(initials, ".") ? std::string_view::npos : start;
}

bool take_et_al(std::string_view& text) {
  while (text.ends_with(';')) text = trim(text.substr(0, text.size() - 1));
  for (const std::string_view ending : {"et al.", "et al", "et. al.", "and others", "...", "…"}) {
    if (text.size() < ending.size()) continue;
    auto rest = text.substr(0, text.size() - ending.size());
    if (!equals_ignoring_case(text.substr(rest.size()), ending)) continue;
    if (is_alpha(ending.front()) && !rest.empty() && is_alpha(rest.back())) continue;
    text = rest.substr(0, rest.find_last_not_of(", ") + 1);
    return true;
  }
  return false;
}

/// Scopus writes "Tarn, Wen (57190394669)".
std::string_view without_author_number(std::string_view name) {
  const auto open = name.rfind('(');
  if (open == std::string_view::npos || !name.ends_with(')')) return name;
  return is_number(name.substr(open + 1, name.size() - open - 2)) ? trim(name.substr(0, open)) : name;
}

bool is_and(std::string_view word) { return word == "&" || equals_ignoring_case(word, "and"); }

Pieces split_at_and(std::string_view text) {
  Pieces pieces;
  bool is_open = false;
  for (const auto word : split(text, " ")) {
    if (is_open && !is_and(word)) pieces.back() = spanning(pieces.back(), word);
    if (!is_open && !is_and(word)) pieces.push_back(word);
    is_open = !is_and(word);
  }
  return pieces;
}

/// Whether the comma after a part is the one in "Family, Given".
bool is_one_name(const Pieces& parts, std::size_t index, bool starts_with_family) {
  const auto part = parts[index];
  const auto next = parts[index + 1];
  const auto count = parts.size();
  if (is_initials(next)) return true;
  if (has_initials(part)) return false;
  const bool is_one_word = !contains(next, " ");
  // In a list of full names, a single word is a person with only one name.
  if (is_family_alone(part)) return is_one_word || (count % 2 == 0 && starts_with_family);
  return count == 2 && (is_one_word || (closing_initials(next) != std::string_view::npos));
}

void split_at_commas(std::string_view text, Pieces& names) {
  Pieces parts;
  for (const auto part : split(text, ",")) {
    if (!parts.empty() && is_name_suffix(part)) {
      parts.back() = spanning(parts.back(), part);
    } else {
      parts.push_back(part);
    }
  }
  const bool starts_with_family = parts.size() > 1 && is_family_alone(parts.front());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    names.push_back(parts[i]);
    if (i + 1 < parts.size() && is_one_name(parts, i, starts_with_family))
      names.back() = spanning(names.back(), parts[++i]);
  }
}

/// Whether `text`, which is directly followed by a capital, is a complete name.
bool is_whole_name(std::string_view text) {
  const auto name = without_honorifics(text);
  const auto last_word = name.substr(name.find_last_of(" -") + 1);
  return contains(name, " ") && std::ranges::find(name_prefixes, last_word) == name_prefixes.end();
}

Pieces split_run_together(std::string_view text) {
  constexpr std::size_t longest_name = 200;
  Pieces names;
  std::size_t begin = 0;
  char32_t previous = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const auto here = offset;
    const char32_t c = next_code_point(text, offset);
    const auto name = text.substr(begin, here - begin);
    const bool at_seam = is_capital(c) && (is_small(previous) || name.ends_with("Jr."));
    if (at_seam && (name.size() > longest_name || is_whole_name(name))) {
      names.push_back(without_honorifics(name));
      begin = here;
    }
    previous = c;
  }
  names.push_back(without_honorifics(text.substr(begin)));
  return names;
}

Pieces split_names(std::string_view text, NameListStyle style, bool has_semicolon) {
  if (has_semicolon || style == NameListStyle::Semicolons) {
    auto names = split(text, ";");
    if (style != NameListStyle::Free || names.empty()) return names;
    // Split the last item at "and" in "Tarn, W.; Plaum, O. and Quill, A.", but not in "Tarn, W.; Food and
    // Drug Board".
    const auto last = split_at_and(names.back());
    if (std::ranges::all_of(last, [](auto name) { return contains(name, " "); })) {
      names.pop_back();
      names.insert(names.end(), last.begin(), last.end());
    }
    return names;
  }
  if (style == NameListStyle::RunTogether && !contains(text, ",")) return split_run_together(text);
  Pieces names;
  for (const auto line : split(text, "\n|")) {
    for (const auto piece : split_at_and(line)) split_at_commas(piece, names);
  }
  return names;
}

/// Masks bracketed text that holds separators, as in "Wen Tarn (Fen and Moor, Ely)", so that the list is not
/// split there. The length stays the same.
std::string with_brackets_masked(std::string text) {
  std::size_t depth = 0;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' && depth++ == 0) begin = at + 1;
    if (text[at] != ')' || depth == 0 || --depth != 0) continue;
    const std::size_t length = at - begin;
    if (contains_any(lower_ascii(text.substr(begin, length)), {",", ";", " and ", " & "}))
      std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(begin), length, 'x');
  }
  return text;
}

}  // namespace

std::string_view without_honorifics(std::string_view name) {
  for (bool found = true; found;) {
    found = false;
    for (const auto honorific : honorifics) {
      if (!name.starts_with(honorific)) continue;
      name.remove_prefix(honorific.size());
      found = true;
    }
  }
  return name;
}

Contributor parse_contributor(std::string_view text) {
  text = trim(text);
  // RefWorks writes a missing given name as "null".
  if (text.ends_with(",null")) text.remove_suffix(std::string_view("null").size());
  Contributor person;
  if (text.ends_with(',')) {
    person.name = person.family = trim(text.substr(0, text.size() - 1));
  } else if (const auto start = closing_initials(text);
             start != std::string_view::npos && !contains(text, ",")) {
    person.name.append(trim(text.substr(0, start))).append(", ").append(text.substr(start));
  } else {
    person.name = text;
  }
  return person;
}

NameList parse_name_list(std::string_view text, NameListStyle style) {
  // Entities are decoded before the list is split, since "M&uuml;ller" has a semicolon.
  const std::string decoded = with_plain_spaces_in_names(decode_html_entities(text));
  const std::string masked = with_brackets_masked(decoded);
  std::string_view rest = trim(masked);
  const bool has_semicolon = contains(rest, ";");
  NameList list;
  if (equals_ignoring_case(rest, "[No author name available]") || rest == "[Anonymous]") return list;
  list.has_others = take_et_al(rest);
  for (const auto piece : split_names(rest, style, has_semicolon)) {
    if (piece.empty()) continue;
    const auto name = std::string_view(decoded).substr(static_cast<std::size_t>(piece.data() - masked.data()),
                                                       piece.size());
    add_item(list.people, parse_contributor(without_author_number(name)));
  }
  return list;
}

}  // namespace citedex
