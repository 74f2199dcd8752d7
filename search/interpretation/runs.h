// What the rules of interpretation share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/plan/engine.h"
#include "search/reply.h"

namespace citedex {

/// Clauses that were typed side by side, and must all match.
using Run = std::vector<Query>;

/// One walk over a query's tree, in which each run meets each rule in turn, the inner runs first.
struct Pass {
  using Rule = void (*)(Pass&, Run&);

  Engine& engine;
  std::string_view text;
  std::vector<Expansion>& expansions;
  std::span<const Rule> rules;        ///< The rules to apply. While a rule runs, only the rules after it.
  std::vector<std::string> question;  ///< The words of an any-word query.

  void rewrite(Query& query);
  /// Applies `rules` to the runs inside a clause. A rule calls it for each branch that it makes.
  void descend(Query& clause);
  void note(std::string_view word, std::string_view to) const;
};

/// Reads "Tarn et al." and "Tarn and Plaum" as authors.
void add_bylines(Pass& pass, Run& run);

/// Other ways to write the same: "MOSS4" and "MOSS 4", "Verifi- cation", "llms", "OSDI'04", "Wei Wang 0011".
void add_spellings(Pass& pass, Run& run);

/// Acronyms and their long forms, as the index's titles and abstracts define them.
void expand_acronyms(Pass& pass, Run& run);

/// Lets a word of a short query match a work that lacks it: one whose title the word abbreviates, or that is
/// cited for the word. Only for the outermost run.
void add_named_works(Pass& pass, std::span<Query> run);

/// Returns `count` clauses of the run as one AND. The slot `run[first]` remains, for the caller to overwrite.
inline Query take_clauses(Run& run, std::size_t first, std::size_t count) {
  const auto begin = run.begin() + static_cast<std::ptrdiff_t>(first);
  const auto end = begin + static_cast<std::ptrdiff_t>(count);
  Query taken = Query::branch(Query::Kind::And, Run(begin, end));
  run.erase(begin + 1, end);
  return taken;
}

/// Adds `second` as another way to match. The reranker's bonuses use only `first`.
inline Query either(Query first, Query second) {
  if (first.kind != Query::Kind::Either)
    first = {.kind = Query::Kind::Either, .children = {std::move(first)}};
  first.children.push_back(std::move(second));
  return first;
}

/// The clause's word, or "" if the clause is not a single word.
inline std::string_view word_of(const Query& clause) {
  return clause.kind == Query::Kind::Word ? std::string_view(clause.words.front()) : std::string_view();
}

}  // namespace citedex
