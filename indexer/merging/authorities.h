#pragma once

#include <vector>

#include "indexer/draft/draft.h"

namespace citedex {

/// Marks as deleted the authority entries that those in `fresh` replace. For each pid or stream, a source
/// keeps only its last entry.
void retire_replaced_authorities(Draft& draft, const PlacedSegment& fresh);

/// Marks as deleted the entries of the `wanted` sources for which `is_kept` is false.
void retire_authorities_of(Draft& draft, const std::vector<bool>& wanted, const std::vector<bool>& is_kept);

}  // namespace citedex
