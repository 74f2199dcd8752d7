// The second look at the best matches: what the words' weights alone cannot tell.
#pragma once

#include <array>

#include "search/matching/plan.h"
#include "search/reply.h"

namespace citedex {

class Bonuses {
 public:
  /// Both must outlive it.
  Bonuses(const Workspace& workspace, const Plan& plan);

  Score total(DocId doc);
  /// Appends each bonus that the work earns.
  void explain(DocId doc, std::vector<ScorePart>& parts);

 private:
  enum Kind { ExactTitle, TitleStart, WordOrder, FirstAuthor, KindCount };
  using Amounts = std::array<Score, KindCount>;

  Amounts amounts(DocId doc);
  double word_order(const PlacedSegment& segment, Text text) const;
  double first_author(const PlacedSegment& segment, Text text) const;
  std::size_t common_start(const PlacedSegment& segment, Text title) const;

  const Workspace& workspace_;
  const std::vector<const Term*>& terms_;
  double total_rarity_ = 0;
};

/// What each clause of the query adds to the work's score.
std::vector<ScorePart> explain_words(Workspace& workspace, const Plan& plan, DocId doc);

}  // namespace citedex
