#pragma once

#include "search/plan/plan.h"

namespace citedex {

/// Resolves a Value or Years leaf. Apart from `related:`, such leaves only filter and add nothing to a score.
Clause resolve_filter(const Generation& generation, const Query& leaf);

}  // namespace citedex
