#pragma once

#include "search/plan/engine.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

// How many of the best matches are reranked. It is fixed, so that every page is cut from the same order.
inline constexpr std::size_t rerank_depth = champions_per_word;

/// Rerank deeper after a correction dropped words: the rest may be just a surname, which scores all matches
/// alike.
inline std::size_t rerank_depth_of(const Request& request) {
  return request.left_out.empty() ? rerank_depth : 3000;
}

inline bool is_question(const Plan& plan, const Request& request) {
  return request.any && plan.sought_terms().size() > 1;
}

/// The requested page of `matches`, in the requested order. Ties are broken by tie_order(), so the order
/// never depends on how or when works were indexed. With a `plan`, the best matches are reranked (bonuses.h,
/// landmarks.h, feedback.h).
std::vector<Hit> page_of_hits(Engine& engine, const Matches& matches, const Request& request,
                              const Plan* plan = nullptr);

}  // namespace citedex
