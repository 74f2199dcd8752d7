#include "search/interpretation/interpretation.h"

#include <algorithm>
#include <array>

#include "search/interpretation/runs.h"
#include "search/people/name_lookup.h"

namespace citedex {
namespace {

// Respells unknown author names within an OR. Correction would not notice them, since the other alternatives
// match.
void add_near_names(const Pass& pass, Query& query) {
  const Generation& generation = pass.engine.generation();
  for (Query& child : query.children) {
    add_near_names(pass, child);
    if (query.kind != Query::Kind::Or || child.kind != Query::Kind::Value || child.field != Field::Author ||
        !people_named(generation, child.text).empty())
      continue;
    if (const auto names = respellings_of(generation, child.text); !names.empty()) {
      pass.note(child.text, names.front());
      child.text = names.front();
    }
  }
}

}  // namespace

void Pass::rewrite(Query& query) {
  Run run;
  if (query.kind == Query::Kind::And) {
    run = std::move(query.children);
  } else {
    run.push_back(std::move(query));
  }
  for (Query& clause : run) descend(clause);
  const auto all = rules;
  for (const Rule rule : all) {
    rules = rules.subspan(1);
    rule(*this, run);
  }
  rules = all;
  query = Query::branch(Query::Kind::And, std::move(run));
}

void Pass::descend(Query& clause) {
  for (Query& child : clause.children) rewrite(child);
}

void Pass::note(std::string_view word, std::string_view to) const {
  Expansion expansion{std::string(word), std::string(to)};
  if (std::ranges::count(expansions, expansion) == 0) expansions.push_back(std::move(expansion));
}

Query interpret(Engine& engine, Query query, std::string_view text, Widening widening,
                std::vector<Expansion>& expansions) {
  static constexpr std::array<Pass::Rule, 1> literal = {add_spellings};
  static constexpr std::array<Pass::Rule, 3> usual = {add_bylines, add_spellings, expand_acronyms};
  Pass pass{engine, text, expansions, usual};
  if (widening == Widening::Spellings) pass.rules = literal;
  for_each_sought_leaf(query, [&](const Query& leaf) {
    if (leaf.reach == Query::Reach::Stem) pass.question.push_back(leaf.words.front());
  });
  if (widening != Widening::Spellings) add_near_names(pass, query);
  pass.rewrite(query);
  if (widening == Widening::Works) add_named_works(pass, clauses_of(query));
  return query;
}

}  // namespace citedex
