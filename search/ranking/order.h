#pragma once

#include "search/matching/leaders.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// The page of `matches` that the request asks for, in its order. Works that tie come publications first,
/// then newest first, then by a hash of their ids, so the order never depends on how or when they were
/// indexed. With a `plan`, the best matches are looked at more closely (bonuses.h, feedback.h).
std::vector<Hit> page_of_hits(Workspace& workspace, const Matches& matches, const Request& request,
                              const Plan* plan = nullptr);

/// All that page_of_hits() needs of the matches, if that can be had without scoring them all.
std::optional<Leaders> leaders_for(Workspace& workspace, const Plan& plan, const Request& request);

}  // namespace citedex
