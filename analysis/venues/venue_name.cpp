#include "analysis/venues/venue_name.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/words/stop_words.h"

namespace citedex {

std::vector<std::string_view> distinctive_words(std::string_view folded_name) {
  auto words = split(folded_name, " ");
  const auto is_filler = [](std::string_view word) {
    return (word.size() > 1 && is_stop_word(word)) || is_keyword(word, cue::proceedings);
  };
  if (!std::ranges::all_of(words, is_filler)) std::erase_if(words, is_filler);
  return words;
}

bool abbreviates(std::string_view short_form, std::string_view word) {
  if (short_form.empty() || word.empty() || short_form.front() != word.front()) return false;
  if (is_digit(word.front())) return short_form == word;
  // A lone letter begins too many words: "S&P" is not "Security Protocols".
  if (short_form.size() == 1) return word.size() == 1 || is_keyword(word, cue::journal);
  if (word.starts_with(short_form)) return true;
  if (short_form.size() < 3 || short_form.size() * 2 > word.size() || short_form.back() != word.back())
    return false;
  std::size_t found = 0;
  for (const char letter : word) found += found < short_form.size() && letter == short_form[found] ? 1 : 0;
  return found == short_form.size();
}

bool holds_in_order(const std::vector<std::string_view>& name, const std::vector<std::string_view>& sought) {
  auto next = name.begin();
  for (const auto word : sought) {
    next = std::find_if(next, name.end(),
                        [&](auto held) { return abbreviates(held, word) || abbreviates(word, held); });
    if (next == name.end()) return false;
    ++next;
  }
  return !sought.empty();
}

std::string core_name(std::string_view folded_name) {
  auto words = distinctive_words(folded_name);
  // Journals keep these words, since ACM and IEEE have "Transactions on" nearly the same subjects.
  if (std::ranges::any_of(words, [](auto word) { return is_keyword(word, cue::event); })) {
    std::erase_if(
        words, [](auto word) { return is_keyword(word, cue::sponsor | cue::annual | cue::international); });
  }
  return join(words, " ");
}

std::string_view without_sponsor(std::string_view name) {
  const auto space = name.find(' ');
  return space != npos && is_keyword(name.substr(0, space), cue::sponsor) ? name.substr(space + 1) : name;
}

std::string initials_of(std::string_view core) {
  if (!contains(core, " ")) return std::string(core);
  return join(split(core, " "), " ", [](std::string_view word) { return word.substr(0, 1); });
}

bool is_same_name(std::string_view core, std::string_view other) {
  if (!contains(core, " ")) return !core.empty() && core == other;
  return std::ranges::equal(split(core, " "), split(other, " "),
                            [](auto a, auto b) { return abbreviates(a, b) || abbreviates(b, a); });
}

bool is_acronym_of(std::string_view acronym, const std::vector<std::string_view>& name) {
  if (acronym.size() < 3 || name.size() < acronym.size()) return false;
  const bool has_publisher = is_keyword(name.front(), cue::sponsor);
  const auto first = name.begin() + (has_publisher && name.size() > acronym.size() ? 1 : 0);
  return std::equal(acronym.begin(), acronym.end(), first, name.end(),
                    [](char letter, auto word) { return letter == word.front(); });
}

}  // namespace citedex
