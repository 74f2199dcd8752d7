// A subject's founding paper often lacks the name that the subject got later, but the subject's matches cite
// it.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "search/plan/engine.h"

namespace citedex {

struct StandardWork {
  DocId doc;
  double standing;  ///< The work's score, relative to the best one's.
  double votes;
};

/// The works that `voters` and their citers cite most, less those that everybody cites. The best is first.
std::vector<StandardWork> standard_works(Engine& engine, std::span<const Hit> voters);

/// Answers interpreted words under a request's filters.
using FindWords = std::function<Reply(Query, const Request&)>;

/// Returns the reply of `find`. If `query` is a few words that name a subject, the subject's standard works
/// match too, and earn points.
Reply find_with_standard_works(Engine& engine, Query query, const Request& request, const FindWords& find);

}  // namespace citedex
