#include "search/topics/link_evidence.h"

#include <algorithm>
#include <cmath>

#include "search/deadline.h"
#include "search/lookup/citations.h"
#include "search/people/authors.h"
#include "search/topics/constants.h"
#include "search/topics/votes.h"

namespace citedex {
namespace {

struct Voters {
  std::vector<DocId> works;  ///< Main versions.
  std::vector<double> weights;
  double density = 0;  ///< The share of the best works that have any citation links.
};

Voters best_linked(const TopicScores& evidence) {
  const GlobalTables& globals = evidence.engine().globals();
  const std::vector<Hit> best = evidence.best(topics.most_matches);
  Voters voters;
  double passed = 0;
  for (const Hit& hit : best) {
    if (static_cast<double>(voters.works.size()) >= topics.voters) break;
    ++passed;
    const DocId voter = main_version(globals, hit.doc);
    // Skip works with no citation links, so that a sparse graph still gives enough voters.
    if ((citation_count(globals, voter) == 0 && works_cited_by(globals, voter).empty()) ||
        std::ranges::count(voters.works, voter) != 0)
      continue;
    voters.works.push_back(voter);
    voters.weights.push_back(std::pow(hit.score / best.front().score, topics.weight_exponent));
  }
  voters.density = static_cast<double>(voters.works.size()) / std::max(passed, 1.0);
  return voters;
}

// Adds the voters' votes. Scaling by `density` keeps the few works with citation links from pushing out the
// many without.
void spread(TopicScores& evidence, const Voters& voters, double share, double density) {
  const GlobalTables& globals = evidence.engine().globals();
  Votes cited;
  Votes citing;
  double total_weight = topics.prior_weight;
  for (std::size_t i = 0; i < voters.works.size(); ++i) {
    const DocId voter = voters.works[i];
    total_weight += voters.weights[i];
    cited.add(works_cited_by(globals, voter), voters.weights[i]);
    if (const double citations = citation_count(globals, voter);
        citations != 0 && citations <= topics.most_citers)
      citing.add(works_citing(evidence.engine().generation(), voter),
                 voters.weights[i] / std::pow(citations, topics.citation_damping));
  }
  cited.for_each([&](DocId doc, double votes) {
    const double damped =
        votes / total_weight / std::pow(std::max(1.0, citation_count(globals, doc)), topics.citation_damping);
    evidence.add(doc, TopicScores::Cited,
                 share * std::sqrt(density) * topics.cited_share * std::pow(damped, topics.vote_exponent));
  });
  citing.for_each([&](DocId doc, double votes) {
    evidence.add(
        doc, TopicScores::Citing,
        share * density * topics.citing_share * std::pow(votes / total_weight, topics.vote_exponent));
  });
}

void favour_much_cited(TopicScores& evidence, const Ages& ages, double exponent) {
  for (const Hit& hit : evidence.best(topics.most_matches)) {
    const double rate = ages.citation_rate(main_version(evidence.engine().globals(), hit.doc));
    evidence.add(hit.doc, TopicScores::CitationRate,
                 evidence.total(hit.doc) * (std::pow(rate, exponent) - 1));
  }
}

}  // namespace

void weigh_links(TopicScores& evidence, double share) {
  if (evidence.engine().globals().citation_counts.size() == 0) return;
  const Voters first = best_linked(evidence);
  if (first.works.empty()) return;
  spread(evidence, first, share * topics.round_share, first.density);
  // Vote again, since the works that the first round raised are better voters than those that words alone
  // chose.
  spread(evidence, best_linked(evidence), share * topics.round_share * first.density, first.density);
  favour_much_cited(evidence, Ages(evidence.engine().generation(), first.works),
                    share * first.density * topics.citation_rate_exponent);
}

void weigh_authors(TopicScores& evidence, std::span<const DocId> seeds) {
  const Generation& generation = evidence.engine().generation();
  std::unordered_map<std::uint32_t, double> seeds_written;
  for (const DocId seed : seeds)
    for_each_author(generation, seed, [&](std::uint32_t person) { ++seeds_written[person]; });
  const std::vector<Hit> best = evidence.best(topics.most_matches);
  std::vector<double> shared(best.size());
  for (std::size_t i = 0; i < best.size(); ++i) {
    for_each_author(generation, best[i].doc, [&](std::uint32_t person) {
      if (const auto found = seeds_written.find(person); found != seeds_written.end())
        shared[i] += found->second;
    });
  }
  if (best.empty()) return;
  const double most = std::ranges::max(shared);
  const double floor = topics.author_floor * evidence.total(best.front().doc);
  for (std::size_t i = 0; i < best.size() && most > 0; ++i) {
    const double base = evidence.total(best[i].doc) + floor;
    evidence.add(best[i].doc, TopicScores::Authors,
                 topics.author_share * base * std::pow(shared[i] / most, topics.author_exponent));
  }
}

void weigh_seeds(TopicScores& evidence, std::span<const DocId> seeds) {
  const Generation& generation = evidence.engine().generation();
  const GlobalTables& globals = generation.globals();
  const Ages ages(generation, seeds);
  Votes seeds_cited;
  Votes cited;
  for (const DocId seed : seeds) {
    Deadline::check();
    // Citing a seed that everybody cites says little, so damp by its citation count.
    seeds_cited.add(works_citing(generation, seed),
                    std::pow(citation_count(globals, seed) + 1, -topics.seed_damping));
    cited.add(works_cited_by(globals, seed), 1);
  }
  const double strongest = seeds_cited.most();
  Votes co_cited;
  seeds_cited.for_each([&](DocId citer, double count) {
    Deadline::check();
    std::vector<DocId> references = works_cited_by(globals, citer);
    const double weight = std::pow(count / strongest, topics.seeds_exponent) *
                          ages.freshness(citer, topics.citer_half_life) /
                          std::pow(static_cast<double>(references.size()), topics.length_damping);
    std::erase_if(references, [&](DocId doc) { return std::ranges::binary_search(seeds, doc); });
    co_cited.add(references, weight);
  });
  const auto add = [&](const Votes& votes, TopicScores::Reason reason, double share, double exponent) {
    const double full = votes.most();
    votes.for_each(
        [&](DocId doc, double sum) { evidence.add(doc, reason, share * std::pow(sum / full, exponent)); });
  };
  add(co_cited, TopicScores::CoCited, 1, topics.co_citation_exponent);
  add(seeds_cited, TopicScores::Citing, topics.seed_citer_share, topics.citer_exponent);
  add(cited, TopicScores::Cited, topics.seed_reference_share, 1);
}

}  // namespace citedex
