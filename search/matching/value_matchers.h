#pragma once

#include "search/matching/matcher.h"
#include "search/query/query.h"
#include "search/workspace.h"

namespace citedex {

/// For a Value or Years leaf. All but `related:` filter and add nothing to a score.
MatcherPtr match_value(Workspace& workspace, const Query& leaf);

}  // namespace citedex
