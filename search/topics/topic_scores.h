#pragma once

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

#include "search/plan/engine.h"

namespace citedex {

/// The evidence that each work is on a subject, by reason. The best word score counts 1.
class TopicScores {
 public:
  enum Reason {
    Words,
    Phrases,
    Coverage,
    Likeness,
    Recency,
    Cited,
    Citing,
    CoCited,
    Tied,
    CitationRate,
    Authors,
    ReasonCount
  };

  /// `engine` must outlive this object.
  explicit TopicScores(Engine& engine) : engine_(engine) {}

  Engine& engine() const { return engine_; }
  void add(DocId doc, Reason reason, double amount);
  void forget(DocId doc) { amounts_.erase(doc); }
  double total(DocId doc) const;

  /// The best works, best first.
  std::vector<Hit> best(std::size_t count) const;
  /// The works of `hits`, with their scores here.
  Matches scores_of(std::span<const Hit> hits) const;
  std::vector<ScorePart> explanation(DocId doc) const;

 private:
  Score score_of(DocId doc) const;

  Engine& engine_;
  std::unordered_map<DocId, std::array<Score, ReasonCount>> amounts_;
};

/// Adds to each of the best works up to `share` of its total, halved for every few years of its age.
void favour_recent(TopicScores& evidence, double share);

}  // namespace citedex
