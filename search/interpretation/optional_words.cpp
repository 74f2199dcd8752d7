#include "search/interpretation/optional_words.h"

#include <algorithm>

#include "analysis/words/stop_words.h"
#include "search/interpretation/runs.h"

namespace citedex {
namespace {

// True for stop words such as "he" and "do".
bool is_often_a_name(const Generation& generation, std::string_view word) {
  constexpr std::size_t works_per_name = 20;
  std::size_t names = 0;
  std::size_t works = 0;
  for (const PlacedSegment& segment : generation.segments()) {
    const auto row = segment->find_word(word);
    if (!row) continue;
    names += segment->word_names[*row].size();
    works += segment->word_frequencies[*row];
  }
  return names * works_per_name > works;
}

bool names_subject(const Query& clause) {
  bool has_word = false;
  for_each_sought_leaf(clause, [&](const Query& leaf) {
    has_word = has_word || (!leaf.words.empty() && !is_number(leaf.words.front()));
  });
  return has_word;
}

}  // namespace

std::vector<Token> optional_words(const Generation& generation, std::string_view text) {
  std::vector<Token> words;
  if (!contains(text, " ") || contains(text, " AND ")) return words;
  std::vector<Token> tokens = tokenize(text);
  const auto roles = roles_of(text, tokens);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (roles[i] != WordRole::Subject) words.push_back(std::move(tokens[i]));
  }
  // In a sentence such a word is grammar, but "wei he" is a person.
  if (words.size() == 1 && words.front().word.size() > 1 && is_often_a_name(generation, words.front().word))
    words.clear();
  return words;
}

void make_optional(Query& query, std::span<const Token> words) {
  if (words.empty() || query.kind == Query::Kind::Not) return;
  for (Query& child : query.children) make_optional(child, words);
  if (query.kind != Query::Kind::And) return;
  const auto is_optional = [&](const Query& clause) {
    const Query& leaf = clause.kind == Query::Kind::Either ? clause.children.front() : clause;
    return leaf.field == Field::Any && std::ranges::any_of(words, [&](const Token& token) {
             return token.begin == leaf.begin && token.end == leaf.end && token.word == word_of(leaf);
           });
  };
  if (std::ranges::none_of(
          query.children, [&](const Query& clause) { return !is_optional(clause) && names_subject(clause); }))
    return;
  for (Query& clause : query.children) {
    if (is_optional(clause)) clause = either(std::move(clause), Query());
  }
}

}  // namespace citedex
