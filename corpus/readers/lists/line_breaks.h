// Finds where each reference starts in a list without labels.
#pragma once

#include <span>
#include <vector>

#include "corpus/readers/lists/text_lines.h"

namespace citedex {

/// For each line, whether a reference starts there. Each line break is scored by the words around it, the
/// line's length, the list's layout and its alphabetical order. The split with the highest total wins, after
/// a penalty for each incomplete reference.
std::vector<bool> starts_by_evidence(std::span<const TextLine> lines);

}  // namespace citedex
