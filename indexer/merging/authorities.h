#pragma once

#include <vector>

#include "indexer/draft/draft.h"

namespace citedex {

/// Marks deleted the authority entries that those of `fresh` replace. A source has one for a pid or a stream:
/// its last.
void retire_replaced_authorities(Draft& draft, const PlacedSegment& fresh);

/// Marks deleted the entries of the sources that are `wanted`, among those that `is_kept` has a false for.
void retire_authorities_of(Draft& draft, const std::vector<bool>& wanted, const std::vector<bool>& is_kept);

}  // namespace citedex
