#include "search/plan/plan.h"

#include <algorithm>

#include "indexer/store/values.h"
#include "search/plan/filters.h"
#include "search/plan/phrase.h"

namespace citedex {
namespace {

Clause resolve(const Generation& generation, const Query& query) {
  const auto branch = [&](Clause::Kind kind, Combine combine) {
    Clause clause{.kind = kind, .combine = combine};
    for (const Query& child : query.children) clause.children.push_back(resolve(generation, child));
    return clause;
  };
  switch (query.kind) {
    case Query::Kind::Word:
    case Query::Kind::Prefix:
    case Query::Kind::Phrase: {
      auto terms = look_up_terms(generation, query);
      const auto kind = terms.size() > 1 ? Clause::Kind::Phrase : Clause::Kind::Term;
      return {kind, std::move(terms)};
    }
    case Query::Kind::Value:
    case Query::Kind::Years:
      return resolve_filter(generation, query);
    case Query::Kind::And:
      return branch(Clause::Kind::And, Combine::Sum);
    case Query::Kind::Or:
      return branch(Clause::Kind::Or, Combine::Sum);
    case Query::Kind::Either:
      return branch(Clause::Kind::Or, Combine::Best);
    case Query::Kind::Not:
      break;
  }
  return branch(Clause::Kind::Not, Combine::Sum);
}

// Among alternative spellings, only the first is added.
void add_sought_terms(const Clause& clause, std::vector<const Term*>& sought) {
  if (clause.kind == Clause::Kind::Not) return;
  for (const Term& term : clause.terms) sought.push_back(&term);
  for (const Clause& child : clause.children) {
    add_sought_terms(child, sought);
    if (clause.combine == Combine::Best) break;
  }
}

template <typename Part, typename ScoreOf>
std::optional<Score> sum_of_all(const std::vector<Part>& parts, ScoreOf score_of_part) {
  Score sum = 0;
  for (const Part& part : parts) {
    const auto score = score_of_part(part);
    if (!score) return std::nullopt;
    sum += *score;
  }
  return sum;
}

bool has_value(const Clause& clause, const GlobalTables& globals, Place work) {
  bool has = false;
  with_values(globals, work.segment, clause.field, [&](auto read) {
    read(work.local,
         [&](std::uint32_t value) { has = has || std::ranges::binary_search(clause.values, value); });
  });
  return has;
}

}  // namespace

Plan::Plan(const Generation& generation, Query query)
    : query_(std::move(query)), root_(resolve(generation, query_)) {
  add_sought_terms(root_, sought_terms_);
}

std::optional<Score> score_of(const Clause& clause, const GlobalTables& globals, Place work, Text text) {
  const auto score_of_child = [&](const Clause& child) { return score_of(child, globals, work, text); };
  const auto zero_if = [](bool matches) { return matches ? std::optional<Score>(0) : std::nullopt; };
  switch (clause.kind) {
    case Clause::Kind::Term:
      return score_in(work.segment, text, clause.terms.front());
    case Clause::Kind::Phrase:
      if (!holds_phrase(work.segment, text, clause.terms)) return std::nullopt;
      return sum_of_all(clause.terms, [&](const Term& term) { return score_in(work.segment, text, term); });
    case Clause::Kind::Works:
      return score_among(clause.works, work.segment.base.works + work.local);
    case Clause::Kind::Values:
      return zero_if(has_value(clause, globals, work));
    case Clause::Kind::And:
      return sum_of_all(clause.children, score_of_child);
    case Clause::Kind::Not:
      return zero_if(!score_of_child(clause.children.front()));
    case Clause::Kind::Or:
      break;
  }
  std::optional<Score> result;
  for (const Clause& child : clause.children) {
    if (const auto score = score_of_child(child))
      result = combined(result.value_or(0), *score, clause.combine);
  }
  return result;
}

}  // namespace citedex
