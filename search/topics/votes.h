// Helpers for weighing citations in a search by topic.
#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "indexer/store/generation.h"
#include "search/topics/constants.h"

namespace citedex {

/// The number and the total weight of the votes for each work. Sums are integers, so they do not depend on
/// the order of the works in the index.
class Votes {
 public:
  void add(std::span<const DocId> docs, double weight) {
    const auto units = static_cast<std::uint64_t>(weight * unit);
    for (const DocId doc : docs) {
      Tally& tally = tallies_[doc];
      ++tally.count;
      most_ = std::max(most_, tally.sum += units);
    }
  }

  double of(DocId doc) const { return static_cast<double>(tally_of(doc).sum) / unit; }
  double count_of(DocId doc) const { return tally_of(doc).count; }
  double most() const { return static_cast<double>(most_) / unit; }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const auto& [doc, tally] : tallies_) {
      if (tally.sum != 0) visit(doc, static_cast<double>(tally.sum) / unit);
    }
  }

 private:
  static constexpr double unit = 1 << 30;

  struct Tally {
    std::uint32_t count = 0;
    std::uint64_t sum = 0;
  };

  /// std::hash is the identity, so neighbouring works would crowd one part of the table.
  struct Scatter {
    std::size_t operator()(DocId doc) const { return doc * std::uint64_t{0x9E3779B97F4A7C15} >> 32; }
  };

  Tally tally_of(DocId doc) const {
    const auto found = tallies_.find(doc);
    return found == tallies_.end() ? Tally() : found->second;
  }

  tsl::robin_map<DocId, Tally, Scatter> tallies_{1024};
  std::uint64_t most_ = 0;
};

inline double citation_count(const GlobalTables& globals, DocId main) {
  return citations_of_main(globals, main).cited_by;
}

/// The ages of works, counted back from the newest of `docs`.
class Ages {
 public:
  /// `generation` must outlive this object.
  Ages(const Generation& generation, std::span<const DocId> docs) : generation_(generation) {
    for (const DocId doc : docs) newest_ = std::max(newest_, year_of(doc));
  }

  /// A weight that halves every `half_life` years.
  double freshness(DocId doc, double half_life) const { return std::exp2(-age_of(doc) / half_life); }

  /// The work's citations a year, plus 1. The cap keeps works that everybody cites out of every answer.
  double citation_rate(DocId main) const {
    return 1 + std::min(topics.most_citations_a_year,
                        citation_count(generation_.globals(), main) / (age_of(main) + 1));
  }

 private:
  int year_of(DocId doc) const { return generation_.segments().row(doc).year; }
  int age_of(DocId doc) const {
    constexpr int oldest = 20;
    return std::clamp(newest_ - year_of(doc), 0, oldest);
  }

  const Generation& generation_;
  int newest_ = 0;
};

}  // namespace citedex
