// Most updates rewrite the last small segment. This tells its works that only moved from those that changed.
#pragma once

#include "indexer/links/delta.h"

namespace citedex {

/// Of the works past the kept segments. A work is the same if its id, year, words and names are.
class Renumbering {
 public:
  /// Equals no work's number, nor no_number.
  static constexpr DocId gone = no_number - 1;

  Renumbering(const Delta& delta, const Draft& after);

  /// The new number of a work, or `gone`. no_number stays.
  DocId operator()(DocId old) const {
    return old < kept_ || old == no_number ? old : numbers_.at(old - kept_);
  }

  std::vector<DocId> departed;  ///< By their old numbers.
  std::vector<DocId> arrived;   ///< By their new ones.

 private:
  DocId kept_;
  std::vector<DocId> numbers_;
};

}  // namespace citedex
