#pragma once

#include <string_view>
#include <vector>

#include "indexer/store/tables/segment.h"

namespace citedex {

/// The rows of the segment's words within `limit` edits of `typed`, in the sense of edit_distance().
/// It walks the sorted words as a trie, and so visits few of them.
std::vector<std::uint32_t> near_words(const Segment& segment, std::string_view typed, std::size_t limit);

}  // namespace citedex
