#include "analysis/words/acronyms.h"

#include <algorithm>

#include "analysis/words/english.h"
#include "analysis/words/stop_words.h"

namespace citedex {
namespace {

using Words = std::span<const std::string_view>;

// The acronym in lower case and singular, or "" if `typed` is not written as one.
std::string as_acronym(std::string_view typed) {
  if (is_plural_acronym(typed)) typed.remove_suffix(1);
  const bool is_acronym = typed.size() <= longest_acronym && std::ranges::all_of(typed, is_alnum) &&
                          std::ranges::count_if(typed, is_upper) >= 2;
  return is_acronym ? lower_ascii(typed) : "";
}

// Schwartz and Hearst's method: the fewest last words that hold the letters in order, the first as an
// initial.
Words words_spelling(std::string_view acronym, Words words) {
  words = words.last(std::min(words.size(), acronym.size() + 3));
  std::size_t left = acronym.size();
  for (std::size_t i = words.size(); i-- > 0 && words[i] != acronym;) {
    for (std::size_t at = words[i].size(); at-- > 0;) {
      if (words[i][at] == acronym[left - 1] && (left > 1 || at == 0) && --left == 0) return words.subspan(i);
    }
  }
  return {};
}

// Whether `letters` can be cut into prefixes of the first `words`, skipping stop words and at most `gaps`
// other words.
bool spells(std::string_view letters, Words words, std::size_t longest_piece, std::size_t gaps) {
  for (std::size_t piece = 1; !words.empty() && piece <= std::min(longest_piece, letters.size()); ++piece) {
    if (!words.front().starts_with(letters.substr(0, piece))) break;
    if (piece == letters.size()) return true;
    std::size_t left = gaps;
    for (Words rest = words.subspan(1); !rest.empty(); rest = rest.subspan(1)) {
      if (spells(letters.substr(piece), rest, longest_piece, left)) return true;
      if (!is_stop_word(rest.front()) && left-- == 0) break;
    }
  }
  return false;
}

}  // namespace

Abbreviation abbreviation(std::string_view letters, Words words) {
  Abbreviation best = Abbreviation::None;
  for (; !words.empty(); words = words.subspan(1)) {
    if (words.front().front() != letters.front() || is_stop_word(words.front())) continue;
    if (spells(letters, words, 1, 0)) return Abbreviation::Initials;
    if (spells(letters, words, std::min<std::size_t>(letters.size() - 1, 3), 1)) best = Abbreviation::Loose;
  }
  return best;
}

std::vector<Definition> implied_definitions_in(std::string_view title, std::span<const Token> tokens) {
  std::vector<Definition> definitions;
  std::vector<std::string_view> words;
  std::string initials;
  for (const Token& token : tokens) {
    const auto typed = title.substr(token.begin, token.end - token.begin);
    if (token.is_variant || typed.size() < 3 || !is_upper(typed[1])) continue;
    std::string acronym = as_acronym(typed);
    if (acronym.size() < 3) continue;
    for (const Token& other : words.empty() ? tokens : std::span<const Token>()) {
      if (other.is_variant) continue;
      words.emplace_back(other.word);
      initials += other.word.front();
    }
    const std::size_t at = initials.find(acronym);
    if (at == npos) continue;
    const Words long_form = Words(words).subspan(at, acronym.size());
    if (std::ranges::count(long_form, token.word) == 0 && !is_stop_word(long_form.front()) &&
        !is_stop_word(long_form.back()))
      definitions.push_back({std::move(acronym), long_form_of(long_form)});
  }
  return definitions;
}

std::vector<Definition> definitions_in(std::string_view text, std::span<const Token> tokens) {
  std::vector<Definition> definitions;
  if (!contains(text, "(")) return definitions;
  std::vector<std::string_view> words;
  std::vector<std::string_view> typed;
  std::size_t opening = 0;  // The index of the word after the last opening bracket.
  for (const Token& token : tokens) {
    if (token.is_variant) continue;
    if (token.begin > 0 && text[token.begin - 1] == '(') opening = words.size();
    words.emplace_back(token.word);
    typed.push_back(text.substr(token.begin, token.end - token.begin));
    if (opening == 0 || !text.substr(token.end).starts_with(')')) continue;
    const Words inside = Words(words).subspan(opening);
    const bool is_acronym_inside = inside.size() == 1;
    std::string acronym = as_acronym(typed[is_acronym_inside ? opening : opening - 1]);
    const Words around = is_acronym_inside ? Words(words).first(opening) : inside;
    opening = 0;
    const Words long_form = acronym.empty() ? Words() : words_spelling(acronym, around);
    if (!long_form.empty()) definitions.push_back({std::move(acronym), long_form_of(long_form)});
  }
  return definitions;
}

std::string long_form_of(Words words) {
  std::string text;
  for (const std::string_view word : words.first(words.size() - 1)) text += american_spelling(word) + ' ';
  return text + singular(words.back());
}

std::vector<std::string_view> main_title(std::string_view title, std::span<const Token> tokens) {
  std::size_t end = npos;
  for (const std::string_view mark : {":", "?", "(", "--", "—"}) end = std::min(end, title.find(mark));
  // These dashes count only after a space. Searching for " -" instead would stop at every word, which is
  // slower.
  for (const std::string_view mark : {"- ", "–"}) {
    std::size_t at = title.find(mark, 1);
    while (at != npos && title[at - 1] != ' ') at = title.find(mark, at + 1);
    if (at != npos) end = std::min(end, at - 1);
  }
  std::vector<std::string_view> words;
  words.reserve(tokens.size());
  for (const Token& token : tokens) {
    if (token.begin > end) break;
    if (!token.is_variant) words.emplace_back(token.word);
  }
  if (words.size() > 1 && words.front() == "the") words.erase(words.begin());
  return words;
}

std::vector<std::string> initials_of(Words words) {
  std::vector<std::string> initials(2);
  for (const std::string_view word : words) {
    initials.front() += word.front();
    if (!is_stop_word(word)) initials.back() += word.front();
  }
  if (initials.front() == initials.back()) initials.pop_back();
  return initials;
}

}  // namespace citedex
