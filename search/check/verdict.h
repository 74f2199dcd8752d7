// Judges a reference whose work has been found.
#pragma once

#include "corpus/comparison/comparison.h"
#include "search/check/check.h"

namespace citedex {

/// Lists what `comparison` finds in each field that the reference gives. Sets every member but `match` and
/// `published`.
CheckedEntry verdict_on(const Description& given, const Description& work, const Comparison& comparison);

/// The verdict for an unsure match: it lists differences, but no unconfirmed fields and no fixes.
CheckedEntry verdict_on_candidate(const Description& given, const Description& work,
                                  const Comparison& comparison);

}  // namespace citedex
