// Most updates rewrite the last small segment. This tells the works that were only renumbered from those that
// changed.
#pragma once

#include "indexer/links/delta.h"

namespace citedex {

/// Maps old to new numbers for the works after the kept segments. Works match if id, year, words and names
/// are equal.
class Renumbering {
 public:
  /// Differs from every work number and from no_number.
  static constexpr DocId gone = no_number - 1;

  Renumbering(const Delta& delta, const Draft& after);

  /// The new number of a work, or `gone`. no_number maps to itself.
  DocId operator()(DocId old) const {
    return old < kept_ || old == no_number ? old : numbers_.at(old - kept_);
  }

  std::vector<DocId> departed;  ///< Works that are gone, by their old numbers.
  std::vector<DocId> arrived;   ///< New works, by their new numbers.

 private:
  DocId kept_;
  std::vector<DocId> numbers_;
};

}  // namespace citedex
