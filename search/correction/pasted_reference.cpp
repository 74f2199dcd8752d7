#include "analysis/names/person_name.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "search/correction/correction.h"
#include "search/query/leaves.h"
#include "search/ranking/retrieval.h"

namespace citedex {
namespace {

constexpr std::size_t fewest_words = 5;
constexpr std::size_t works_looked_at = 50;
/// A longer text is not a single reference, and each word costs a pass over its postings.
constexpr std::size_t most_words = 200;

// The record's title, authors and year that occur in the reference. A short title occurs in many sentences by
// chance, so it needs an author too.
std::string words_held(const Record& record, const std::string& reference) {
  const auto holds = [&](const std::string& words) {
    return !words.empty() && is_one_of_words(words, reference);
  };
  std::string held = folded(record.title);
  if (!holds(held)) return {};
  bool is_backed = words_of(held).size() >= fewest_words;
  for (const Contributor& author : record.authors) {
    if (const auto family = folded(parse_name(author.name).family); holds(family)) {
      held += ' ' + family;
      is_backed = true;
    }
  }
  if (holds(std::to_string(record.year))) held += ' ' + std::to_string(record.year);
  return is_backed ? held : "";
}

}  // namespace

std::optional<Correction> reduce_reference(Engine& engine, std::string_view text, const CountMatches& count) {
  auto words = word_clauses(text, Field::Any);
  if (words.size() < fewest_words || words.size() > most_words) return std::nullopt;
  std::erase_if(words, [](const Query& word) {
    return word.kind == Query::Kind::Word &&
           (word.words.front().size() == 1 || is_stop_word(word.words.front()));
  });
  const Plan plan(engine.generation(), Query::branch(Query::Kind::Or, std::move(words)));
  const std::string reference = ' ' + folded(text) + ' ';
  std::string best;
  for (const Hit& hit : best_matches(engine, plan, works_looked_at)) {
    if (auto held = words_held(engine.record(hit.doc), reference); held.size() > best.size())
      best = std::move(held);
  }
  Correction correction{Query::branch(Query::Kind::And, word_clauses(best, Field::Any)), best};
  if (best.empty() || count(correction.query(text)) == 0) return std::nullopt;
  for (const Token& token : tokenize(text)) {
    if (!token.is_variant && !is_one_of_words(token.word, ' ' + best + ' '))
      correction.dropped.emplace_back(text.substr(token.begin, token.end - token.begin));
  }
  return correction;
}

}  // namespace citedex
