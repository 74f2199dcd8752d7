// Splits plain text into references.
#pragma once

#include <string_view>
#include <vector>

#include "corpus/readers/lists/listed_reference.h"

namespace citedex {

/// Each line is one reference, unless references are wrapped. Wrapped ones are split at labels such as [1],
/// or else by the evidence at each line break. Page numbers and running heads are removed, and hyphenated
/// words are joined.
std::vector<ListedReference> split_references(std::string_view text);

/// Whether the text begins with a label or with names, and has a year or a DOI.
bool looks_like_reference(std::string_view text);

}  // namespace citedex
