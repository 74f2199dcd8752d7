// Expands a parsed query by what its words mean in one index. Each rule adds a way to match, and removes
// none. No rule looks at the filters, so that a facet's count equals the total with that filter.
#pragma once

#include <string_view>
#include <vector>

#include "search/plan/engine.h"
#include "search/reply.h"

namespace citedex {

/// How far a query is expanded. Each level includes those before it.
enum class Widening {
  Spellings,
  Words,  ///< Bylines and acronyms.
  Works,  ///< The works that a short name stands for. This reads works, and so is the slowest.
};

/// Rewrites the tree in one pass. `text` is what its leaves' spans point into, and may be empty.
Query interpret(Engine& engine, Query query, std::string_view text, Widening widening,
                std::vector<Expansion>& expansions);

}  // namespace citedex
