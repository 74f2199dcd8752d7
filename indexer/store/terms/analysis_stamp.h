// What an index's terms and keys depend on, beyond its records.
#pragma once

#include <string>

#include "corpus/record/error.h"

namespace citedex {

/// Raise this with any change to folding, tokens, keys or impacts that would index a stored record
/// differently.
inline constexpr int analysis_version = 4;

struct AnalysisStamp {
  int version = 0;
  std::string stemmer;  ///< stemmer_fingerprint()

  bool operator==(const AnalysisStamp&) const = default;
};

/// The stamp of this program's analysis.
const AnalysisStamp& current_analysis();

/// The index is undamaged, but must go through rebuild_index() before it is searched.
class StaleIndexError : public Error {
 public:
  using Error::Error;
};

}  // namespace citedex
