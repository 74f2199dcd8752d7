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

/// The names that have every part of `typed` but its initials, joined or apart. All names that hold `typed`
/// are among them.
NameList names_with_parts(const Segment& segment, const NameParts& typed);

/// The names with the last word of `typed`, and with its first word or a short or long form of that.
NameList names_with_given_forms(const Segment& segment, const NameParts& typed);

enum class Reach {
  OnePartRight,  ///< One word is spelt as typed. Another is one edit away, or is a short or long form.
  NoPartRight,   ///< Slower: every word may be misspelt, a long word by two edits.
};

/// Names that may be another spelling of `typed`.
NameList names_near(const Segment& segment, const NameParts& typed, Reach reach);

}  // namespace citedex
