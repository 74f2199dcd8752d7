// The names of a segment that are worth comparing with a typed one, found through its words.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "analysis/names/name_parts.h"
#include "indexer/store/tables/segment.h"

namespace citedex {

/// Local numbers of names, in order, each once.
using NameList = std::vector<std::uint32_t>;

/// The names with every one of `words`, exactly as given. None if there are no words.
NameList names_with_words(const Segment& segment, std::span<const std::string> words);

/// The names that have each part of `typed` but its initials, joined or apart: all that can hold it.
NameList names_with_parts(const Segment& segment, const NameParts& typed);

/// The names with the last word of `typed`, and with its first word or a short or long form of that.
NameList names_with_given_forms(const Segment& segment, const NameParts& typed);

enum class Reach {
  OnePartRight,  ///< Some word is spelt as typed, and another is within an edit, short or long.
  NoPartRight,   ///< Slower: every word may be wrong, a long one by two edits.
};

/// Names that may be another spelling of `typed`.
NameList names_near(const Segment& segment, const NameParts& typed, Reach reach);

}  // namespace citedex
