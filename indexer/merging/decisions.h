#pragma once

#include <map>
#include <vector>

#include "indexer/merging/member.h"
#include "indexer/store/format/decision.h"

namespace citedex {

/// Applies the user's decisions over the automatic clustering.
class Overruler {
 public:
  /// `decisions` must outlive this object.
  explicit Overruler(std::vector<Decision>& decisions);

  /// An edited entry inherits the decisions on its previous version.
  void follow_edits(const Members& members);

  /// Splits entries that were ruled different. Then joins works that were ruled the same, unless that would
  /// bring together entries that were ruled different, or two dblp keys.
  void overrule(std::vector<Cluster>& clusters) const;

 private:
  /// The indexes of the decisions on these entries, sorted.
  std::vector<std::size_t> places_for(const Members& members) const;

  std::vector<Decision>& decisions_;
  std::multimap<EntryMark, std::size_t> places_;
};

}  // namespace citedex
