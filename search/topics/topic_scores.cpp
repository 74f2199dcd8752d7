#include "search/topics/topic_scores.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/ranking/order.h"
#include "search/topics/constants.h"

namespace citedex {
namespace {

constexpr double score_of_best = 10 * score_unit;

}  // namespace

void TopicScores::add(DocId doc, Reason reason, double amount) {
  amounts_[doc][reason] += static_cast<Score>(amount * score_of_best);
}

Score TopicScores::score_of(DocId doc) const {
  const auto found = amounts_.find(doc);
  return found == amounts_.end() ? 0 : std::reduce(found->second.begin(), found->second.end());
}

double TopicScores::total(DocId doc) const { return score_of(doc) / score_of_best; }

std::vector<Hit> TopicScores::best(std::size_t count) const {
  Matches all;
  all.reserve(amounts_.size());
  for (const auto& [doc, amounts] : amounts_)
    all.push_back({doc, std::reduce(amounts.begin(), amounts.end())});
  std::ranges::sort(all, {}, &Match::doc);
  return page_of_hits(engine_, all, {.limit = count});
}

Matches TopicScores::scores_of(std::span<const Hit> hits) const {
  Matches matches;
  matches.reserve(hits.size());
  for (const Hit& hit : hits) matches.push_back({hit.doc, score_of(hit.doc)});
  std::ranges::sort(matches, {}, &Match::doc);
  return matches;
}

std::vector<ScorePart> TopicScores::explanation(DocId doc) const {
  static constexpr std::array<const char*, ReasonCount> reasons = {"words of the subject",
                                                                   "words side by side",
                                                                   "share of the title",
                                                                   "like the best matches",
                                                                   "recent",
                                                                   "cited by works on the subject",
                                                                   "cites works on the subject",
                                                                   "cited together with the seeds",
                                                                   "shares neighbours with the seeds",
                                                                   "citations a year",
                                                                   "shares authors with the seeds"};
  std::vector<ScorePart> parts;
  const auto found = amounts_.find(doc);
  for (std::size_t i = 0; found != amounts_.end() && i < reasons.size(); ++i) {
    if (found->second[i] != 0) parts.push_back({reasons[i], found->second[i] / score_unit});
  }
  return parts;
}

void favour_recent(TopicScores& evidence, double share) {
  const std::vector<Hit> best = evidence.best(topics.most_matches);
  const auto year_of = [&](const Hit& hit) { return int{evidence.engine().segments().row(hit.doc).year}; };
  std::vector<int> years(best.size());
  std::ranges::transform(best, years.begin(), year_of);
  std::ranges::sort(years, std::greater());
  for (const Hit& hit : best) {
    // Take the newest year from the top 2% of the works, since the very newest may be a typo.
    const int age = std::max(0, years[years.size() / 50] - year_of(hit));
    if (year_of(hit) != 0)
      evidence.add(hit.doc, TopicScores::Recency,
                   share * evidence.total(hit.doc) * std::exp2(-age / topics.half_life));
  }
}

}  // namespace citedex
