#pragma once

#include "indexer/store/generation.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// Counts the hits of `all`, which holds every match, by the request's `count_by`, and returns the requested
/// page of rows. In a search for a list of people, their co-authors are not counted.
CountTable count_table(const Generation& generation, const Reply& all, const Request& request);

}  // namespace citedex
