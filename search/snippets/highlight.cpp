#include "search/snippets/highlight.h"

#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

enum class SmallWords { Kept, LeftOut };

std::vector<Token> tokens_of(std::string_view text, SmallWords small_words) {
  std::vector<Token> tokens = tokenize(text);
  if (small_words == SmallWords::Kept) return tokens;
  const std::vector<WordRole> roles = roles_of(text, tokens);
  std::vector<Token> kept;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    // This also drops the "of" in "state-of-the-art". A compound that was sought still matches as a whole.
    const bool is_small =
        roles[i] == WordRole::Small || (is_stop_word(tokens[i].word) && is_lower(text[tokens[i].end - 1]));
    if (!is_small) kept.push_back(std::move(tokens[i]));
  }
  return kept;
}

std::vector<Span> find_spans(std::string_view text, Field field, std::span<const SoughtWord> sought,
                             SmallWords small_words) {
  std::vector<std::string> stems;
  std::vector<std::string> lemmas;
  std::vector<std::string_view> prefixes;
  std::vector<std::string_view> starts;  // A prefilter, since stemming is slow: a word's forms begin alike.
  for (const SoughtWord& word : sought) {
    if (word.field != Field::Any && word.field != field) continue;
    starts.push_back(std::string_view(word.word).substr(0, word.word.size() > 5 ? 2 : 1));
    if (word.is_prefix) {
      prefixes.push_back(word.word);
    } else {
      word.is_stem ? stems.push_back(stem(word.word)) : lemmas.push_back(lemma(word.word));
    }
  }
  std::vector<Span> spans;
  if (stems.empty() && lemmas.empty() && prefixes.empty()) return spans;
  for (const Token& token : tokens_of(text, small_words)) {
    if (std::ranges::none_of(starts, [&](auto start) { return token.word.starts_with(start); })) continue;
    const bool has_prefix =
        std::ranges::any_of(prefixes, [&](auto prefix) { return token.word.starts_with(prefix); });
    if (!has_prefix && std::ranges::count(lemmas, lemma(token.word)) == 0 &&
        (stems.empty() || std::ranges::count(stems, stem(token.word)) == 0))
      continue;
    Span span{token.begin, token.end};
    for (; !spans.empty() && spans.back().end >= span.begin; spans.pop_back())
      span.begin = std::min(span.begin, spans.back().begin);
    spans.push_back(span);
  }
  return spans;
}

}  // namespace

std::vector<Span> find_matches(std::string_view text, Field field, std::span<const SoughtWord> sought) {
  return find_spans(text, field, sought, SmallWords::Kept);
}

std::vector<Span> find_highlights(std::string_view text, Field field, std::span<const SoughtWord> sought) {
  // Stop words such as "He" and "Do" are names in a byline.
  if (field == Field::Author) return find_matches(text, field, sought);
  std::vector<SoughtWord> words;
  std::ranges::copy_if(sought, std::back_inserter(words), [&](const SoughtWord& word) {
    return word.field == Field::Any || (word.field == field && field != Field::Venue);
  });
  const bool has_only_small_words =
      std::ranges::all_of(words, [](const SoughtWord& word) { return is_stop_word(word.word); });
  return find_spans(text, field, words, has_only_small_words ? SmallWords::Kept : SmallWords::LeftOut);
}

}  // namespace citedex
