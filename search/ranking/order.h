#pragma once

#include "search/matching/plan.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// The page of `matches` that the request asks for, in its order. Works that tie come publications first,
/// then newest first, then by a hash of their ids, so the order never depends on how or when they were
/// indexed. With a `plan`, the best matches are looked at more closely (bonuses.h, feedback.h).
std::vector<Hit> page_of_hits(Workspace& workspace, const Matches& matches, const Request& request,
                              const Plan* plan = nullptr);

}  // namespace citedex
