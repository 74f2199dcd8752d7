#include "search/check/candidates.h"

#include <algorithm>

#include "analysis/words/stop_words.h"
#include "search/ranking/order.h"

namespace citedex {
namespace {

constexpr std::size_t max_words = 60;
constexpr std::size_t max_namesakes = 20;
constexpr std::size_t max_resembling = 8;
constexpr std::size_t max_rescored = 200;
// At least this many of the rarest words are looked up, to outvote a typo, and more within the budget of
// postings.
constexpr std::size_t fewest_rare_words = 4;
constexpr std::size_t postings_budget = 30'000;

Query any_of_words(std::span<const std::string> words) {
  Query query{.kind = Query::Kind::Or};
  for (const std::string& word : words) {
    const bool is_new =
        std::ranges::none_of(query.children, [&](const Query& leaf) { return leaf.words.front() == word; });
    if (word.size() > 1 && !is_stop_word(word) && is_new)
      query.children.push_back({.kind = Query::Kind::Word, .words = {word}, .reach = Query::Reach::Stem});
    if (query.children.size() == max_words) break;
  }
  return query;
}

std::vector<DocId> docs_of(const std::vector<Hit>& hits) {
  std::vector<DocId> docs;
  docs.reserve(hits.size());
  for (const Hit& hit : hits) docs.push_back(hit.doc);
  return docs;
}

std::vector<DocId> best_by(Engine& engine, const Plan& plan, std::vector<DocId> docs, std::size_t count) {
  std::ranges::sort(docs);
  Matches matches;
  for (const DocId doc : docs) matches.push_back({doc, engine.score(plan, doc).value_or(0)});
  return docs_of(page_of_hits(engine, matches, {.limit = count}));
}

std::vector<std::string> rarest_words(const Plan& plan) {
  auto terms = plan.sought_terms();
  std::erase_if(terms, [](const Term* term) { return term->frequency == 0; });
  std::ranges::stable_sort(terms, {}, &Term::frequency);
  std::vector<std::string> words;
  std::size_t postings = 0;
  for (const Term* term : terms) {
    postings += term->frequency;
    if (words.size() >= fewest_rare_words && postings > postings_budget) break;
    words.push_back(term->word);
  }
  return words;
}

}  // namespace

std::vector<DocId> works_named(Engine& engine, std::span<const std::string> identifiers,
                               std::span<const std::string> titles, std::span<const std::string> words) {
  std::vector<DocId> docs;
  const auto add = [&](Key key) {
    auto holders = engine.generation().works_with(key);
    if (holders.size() > max_namesakes) {
      holders =
          best_by(engine, Plan(engine.generation(), any_of_words(words)), std::move(holders), max_namesakes);
    }
    docs.insert(docs.end(), holders.begin(), holders.end());
  };
  for (const std::string& identifier : identifiers) add(identifier_key(identifier));
  for (const std::string& title : titles) add(title_key(title));
  return docs;
}

std::vector<DocId> works_resembling(Engine& engine, std::span<const std::string> words) {
  const Plan all(engine.generation(), any_of_words(words));
  const Plan rarest(engine.generation(), any_of_words(rarest_words(all)));
  // Set the depth directly, since retrieve() would go deeper for the reranker.
  const Request request{.limit = max_rescored};
  const Matches matches = engine.retrieve(rarest, request, {max_rescored, max_rescored}).matches;
  return best_by(engine, all, docs_of(page_of_hits(engine, matches, request)), max_resembling);
}

}  // namespace citedex
