// The part of compare_venues() that draws on all the names that an index has for a work's venue.
#pragma once

#include <string_view>

#include "corpus/comparison/description.h"

namespace citedex {

/// Whether `name` is a name of the work's venue and track: Same, Different, or Doubtful if there is no
/// evidence.
Fit fit_to_known_names(std::string_view name, const Record& work, const IndexFacts& facts);

}  // namespace citedex
