#include "search/ranking/most_cited.h"

#include <algorithm>

#include "analysis/text/sorted.h"

namespace citedex {
namespace {

/// This limits the texts that are read when a filter rejects most of the works.
constexpr std::size_t max_works = 200;

/// Matches whose `doc` is a rank in `most_cited`, and whose score is the rarity of the words held. Unset
/// means all works.
using Ranks = std::optional<Matches>;

Matches holders_of(const Generation& generation, const Term& term) {
  const Column<Pair>& table = generation.globals().most_cited_words;
  const auto pairs = table.all();
  const auto score = static_cast<Score>(term.rarity * score_unit);
  Matches ranks;
  for (const PlacedSegment& segment : generation.segments()) {
    for (const Form& form : term.segments[segment.index].forms) {
      const std::uint32_t first = segment.base.words + form.words.begin;
      auto at = first_row_not(0, table.size(), [&](std::uint32_t row) { return pairs[row].key < first; });
      for (; at < pairs.size() && pairs[at].key - first < form.words.size(); ++at)
        ranks.push_back({pairs[at].value, score});
    }
  }
  std::ranges::sort(ranks, {}, &Match::doc);
  ranks.erase(std::unique(ranks.begin(), ranks.end()), ranks.end());
  return ranks;
}

void intersect(Ranks& ranks, Ranks other) {
  if (!ranks) {
    ranks = std::move(other);
  } else if (other) {
    keep_matches(*ranks, [&](Match& match) {
      const auto score = score_among(*other, match.doc);
      match.score += score.value_or(0);
      return score.has_value();
    });
  }
}

Ranks ranks_for(const Generation& generation, const Clause& clause) {
  if (clause.kind == Clause::Kind::Or) {
    Ranks any;
    for (const Clause& child : clause.children) {
      if (Ranks ranks = ranks_for(generation, child))
        any = any ? unite(std::move(*any), std::move(*ranks), clause.combine) : std::move(*ranks);
    }
    return any;
  }
  Ranks all;
  if (clause.kind == Clause::Kind::Not) return all;
  for (const Term& term : clause.terms) intersect(all, holders_of(generation, term));
  for (const Clause& child : clause.children) intersect(all, ranks_for(generation, child));
  return all;
}

}  // namespace

std::vector<DocId> most_cited_for(const Generation& generation, const Plan& plan) {
  if (generation.globals().most_cited.size() == 0) return {};
  Matches ranks = ranks_for(generation, plan.root()).value_or(Matches());
  std::ranges::stable_sort(ranks, std::greater(), &Match::score);
  std::vector<DocId> docs(std::min(ranks.size(), max_works));
  for (std::size_t i = 0; i < docs.size(); ++i) docs[i] = generation.globals().most_cited[ranks[i].doc];
  return docs;
}

}  // namespace citedex
