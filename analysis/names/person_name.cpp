#include "analysis/names/person_name.h"

#include <algorithm>
#include <array>

#include "analysis/keywords/keywords.h"
#include "analysis/names/scripts.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"

namespace citedex {
namespace {

constexpr std::size_t homonym_digits = 4;

/// "V" and "I" are left out: they are initials far more often.
constexpr auto name_suffixes = std::to_array<std::string_view>(
    {"Jr.", "Jr", "jr.", "JR.", "Sr.", "Sr", "II", "III", "IV", "2nd", "3rd"});

/// Any lower-case word is a particle. "DE" and "LA" in capitals are initials.
bool is_particle(std::string_view word) {
  return is_lower(word.front()) || word == "'t" || word == "St." ||
         (is_keyword(word, cue::particle) && is_lower(word.back()));
}

/// Takes the last word off `text`, which is trimmed.
std::string_view take_last_word(std::string_view& text) {
  const auto start = text.rfind(' ') + 1;
  const auto word = text.substr(start);
  text = trim(text.substr(0, start));
  return word;
}

/// Takes a suffix off the end of `text`, unless it is the only word.
std::string_view take_suffix(std::string_view& text) {
  auto rest = text;
  const auto word = take_last_word(rest);
  if (rest.empty() || !is_name_suffix(word)) return {};
  text = rest;
  return word;
}

PersonName parse_given_first(std::string_view text) {
  // Sources write East Asian names in either order, so such a name is not split.
  if (is_east_asian_name(text)) return {.family = std::string(text)};
  const auto suffix = take_suffix(text);
  auto given = text;
  take_last_word(given);
  while (!given.empty()) {
    auto rest = given;
    const auto word = take_last_word(rest);
    // The first word is a given name ("Van Jacobson", "danah boyd") unless it is plainly a particle.
    const bool stays_given =
        rest.empty() && (!is_lower(word.front()) || word.size() > 3 || word.back() == '.');
    if (stays_given || !is_particle(word)) break;
    given = rest;
  }
  return {std::string(given), std::string(trim(text.substr(given.size()))), std::string(suffix)};
}

}  // namespace

bool is_name_suffix(std::string_view word) {
  return std::ranges::find(name_suffixes, word) != name_suffixes.end();
}

PersonName parse_name(std::string_view text) {
  if (!contains(text, ",")) return parse_given_first(trim(text));

  auto parts = split(text, ",");
  if (parts.empty()) return {};
  std::string_view suffix;
  if (const auto found = std::find_if(parts.begin() + 1, parts.end(), is_name_suffix); found != parts.end()) {
    suffix = *found;
    parts.erase(found);
  }

  PersonName name;
  if (parts.size() == 1) {
    name = parse_given_first(parts.front());
  } else {
    if (suffix.empty()) suffix = take_suffix(parts.front());
    if (suffix.empty()) suffix = take_suffix(parts.back());
    name.family = parts.front();
    name.given = parts[1];
    for (std::size_t i = 2; i < parts.size(); ++i) name.given.append(" ").append(parts[i]);
  }
  if (!suffix.empty()) name.suffix = suffix;
  return name;
}

std::string display_name(const PersonName& name) {
  if (is_east_asian_name(name.family) && is_east_asian_name(name.family + name.given))
    return join({name.family + name.given, name.suffix}, " ");
  return join({name.given, name.family, name.suffix}, " ");
}

std::string_view take_homonym_number(std::string_view& name) {
  auto rest = name;
  const auto word = take_last_word(rest);
  // dblp counts from 0001, so "Class of 2020" keeps its year.
  if (rest.empty() || word.size() != homonym_digits || word.front() != '0' || !is_number(word)) return {};
  name = rest;
  return word;
}

std::string numbered_name(std::string_view name, std::string_view homonym) {
  return join({name, homonym}, " ");
}

}  // namespace citedex
