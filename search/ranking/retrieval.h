#pragma once

#include <algorithm>
#include <vector>

#include "search/ranking/constants.h"
#include "search/ranking/order.h"

namespace citedex {

/// The retrieval depth that the request's page and the reranker need.
inline Depth depth_for(const Plan& plan, const Request& request) {
  const std::size_t usual = std::max(request.page_end(), rerank_depth_of(request));
  return {usual, std::max(usual, is_question(plan, request) ? ranking.feedback_depth : 0)};
}

inline Retrieved retrieve(Engine& engine, const Plan& plan, const Request& request) {
  return engine.retrieve(plan, request, depth_for(plan, request));
}

/// The best by their words alone, with no reranking.
inline std::vector<Hit> best_matches(Engine& engine, const Plan& plan, std::size_t count) {
  const Request request{.limit = count};
  return page_of_hits(engine, retrieve(engine, plan, request).matches, request);
}

}  // namespace citedex
