#include "corpus/readers/lists/line_edges.h"

#include <algorithm>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/unicode.h"
#include "analysis/text/utf8.h"
#include "analysis/words/stop_words.h"
#include "corpus/readers/lists/text_lines.h"

namespace citedex {
namespace {

bool is_particle(std::string_view word) {
  return word.starts_with("d'") || is_keyword(word, cue::particle | cue::small_particle);
}

/// Whether the word belongs to a venue or a note rather than to a name.
bool is_venue_or_note_word(std::string_view word) {
  word = word.substr(0, word.find_first_of(",;:."));
  return is_keyword(word, cue::proceedings | cue::conference | cue::workshop | cue::journal |
                              cue::preprint_server | cue::sponsor | cue::publisher | cue::link | cue::access |
                              cue::standard_number) ||
         is_one_of_words(lower_ascii(word), " in university technical corr vol ");
}

/// "W.", "W.J.,", "J.-P." or "В."
bool is_initials(std::string_view word) {
  const std::u32string letters = to_code_points(word.substr(0, 16));
  return letters.size() > 1 && is_capital(letters[0]) && letters[1] == '.';
}

int end_evidence(std::string_view line) {
  if (ends_mid_sentence(line)) return -14;
  if (!may_end_reference(line)) return -7;
  const auto word = last_word(line);
  if (is_link(word)) return 2;
  if (!word.ends_with('.')) return 0;
  // A year or the last page closes most references.
  return std::ranges::any_of(word, is_digit) ? 3 : 1;
}

int start_evidence(std::string_view line) {
  constexpr std::size_t words_seen = 4;
  const auto words = split(line.substr(0, 80), " \t");
  if (is_link(words.front()) || contains(words.front(), "://")) return -14;
  if (starts_like_byline(line)) {
    const auto opening = std::span(words).first(std::min(words.size(), words_seen));
    const bool has_people = std::ranges::any_of(opening, is_initials) ||
                            (std::ranges::count(line, ',') > 1 && std::ranges::all_of(words, is_name_word));
    return has_people ? 5 : 2;
  }
  if (line.starts_with('[') && is_number(line.substr(1, line.find("] ") - 1))) return 20;
  if (is_ascii(line.substr(0, 1)) && !is_alpha(line.front())) return -12;
  if (is_venue_or_note_word(words.front())) return -8;
  // An organisation's name is often a word or two and a full stop. A reference may also start with its title.
  const auto closes_name = [&](std::size_t at) {
    return at + 1 < words.size() && words[at].ends_with('.') && !is_digit(words[at + 1].front()) &&
           !is_venue_or_note_word(words[at + 1]) && !is_link(words[at + 1]);
  };
  return (starts_lower_case(line) ? -8 : -3) + (closes_name(0) || closes_name(1) ? 4 : 0);
}

}  // namespace

bool starts_lower_case(std::string_view text) {
  std::size_t offset = 0;
  return is_small(next_code_point(text, offset));
}

bool is_name_word(std::string_view word) {
  if (is_particle(word) || is_keyword(word, cue::conjunction) || is_one_of_words(word, " al. al., … "))
    return true;
  return !starts_lower_case(word) && std::ranges::none_of(word, is_digit) && !is_venue_or_note_word(word);
}

bool could_stand_alone(std::string_view line) {
  constexpr std::size_t shortest = 30;
  return line.size() >= shortest && !starts_lower_case(line) && has_year(line) && !ends_mid_sentence(line);
}

int break_evidence(std::string_view before, std::string_view line) {
  return end_evidence(before) + start_evidence(line);
}

std::string_view last_word(std::string_view text) { return text.substr(text.find_last_of(" \t") + 1); }

bool ends_mid_sentence(std::string_view line) {
  return line.ends_with(',') || line.ends_with('-') || line.ends_with(':') || line.ends_with('&') ||
         line.ends_with("–") ||
         (is_alpha(line.back()) && last_word(line).size() > 1 && is_stop_word(lower_ascii(last_word(line))));
}

bool is_link(std::string_view word) {
  return contains_any(word, {"://", "doi:", "doi.org", "arXiv:"}) ||
         (word.starts_with("10.") && contains(word, "/"));
}

bool may_end_reference(std::string_view line) {
  const auto word = last_word(line);
  if (is_link(word)) return !line.ends_with('-');
  // The full stop of an initial, of "St." or of the German ordinal "3." does not end a reference.
  const bool is_cut = word.ends_with('.') &&
                      (word.size() == 2 || (word.size() == 3 && (is_lower(word[1]) || is_initials(word))));
  return !is_cut && (contains(".)]", line.substr(line.size() - 1)) || is_digit(line.back()) ||
                     line.ends_with("。") || line.ends_with("．") || contains(word, "/"));
}

bool starts_like_byline(std::string_view line) {
  constexpr std::size_t most_words = 5;
  if (line.starts_with("——") || line.starts_with("---") || line.starts_with("___")) return true;
  if (is_ascii(line.substr(0, 1)) && !is_alpha(line.front())) return false;
  const auto words = split(line, " ");
  std::size_t count = 0;
  for (const std::string_view& word : words) {
    if (count > 0 && (word == "et" || word.starts_with('(') || has_year(word)))
      return count > 1 || !has_year(word) || word.starts_with('(');
    // In "Тарнов В. И. Теория", the initials after the family name end the byline.
    if (count > 0 && is_initials(word) && !is_ascii(word)) return true;
    if (count > 0 && (word == "and" || word == "&")) {
      count = 1;
      continue;
    }
    const bool ends_name = word.ends_with(',') || word.ends_with(';') || word.ends_with(':') ||
                           (word.ends_with('.') && word.size() > 2 && is_lower(word[word.size() - 2]));
    const auto bare = word.substr(0, word.find_first_of(",;:."));
    if ((count += is_particle(bare) ? 0 : 1) > most_words || is_digit(word.front()) || is_link(word) ||
        (starts_lower_case(word) && !is_particle(bare)) || contains_any(word, {"“", "\"", "["}) ||
        is_venue_or_note_word(word) || is_one_of_words(lower_ascii(bare), " on the and "))
      return false;
    // "OpenAI. 2023" is a byline, but "Comput. 12" is not.
    if (ends_name) return count > 1 || !word.ends_with('.') || has_year(line.substr(0, word.size() + 7));
  }
  return count > 1;
}

bool continues_link(std::string_view text, std::string_view line) {
  const auto link = last_word(text);
  const auto next = line.substr(0, line.find(' '));
  // A link may be broken anywhere, even within "https".
  if (link.size() < 6 && is_link(std::string(link) + std::string(next)) && !is_link(link) &&
      (std::string(link) + std::string(next)).starts_with("http"))
    return true;
  if (link == "https:" || link == "http:" || link.ends_with("doi:10.") || link == "10.") return true;
  if (!is_link(link) || is_link(next) || link.ends_with(',') || next.starts_with('(') ||
      next.starts_with('['))
    return false;
  const bool is_year = has_year(next) && next.size() <= 5 && !link.ends_with('/');
  return !is_year && (std::ranges::any_of(next, is_digit) || contains(next, "/") ||
                      (is_lower(next.front()) && (!is_alnum(link.back()) || contains(next, "."))));
}

}  // namespace citedex
