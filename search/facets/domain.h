#pragma once

#include <functional>

#include "indexer/store/generation.h"
#include "search/reply.h"

namespace citedex {

/// The values that a field can have: how many there are, and what users see of each.
struct Domain {
  std::uint32_t size;
  std::function<Count(std::uint32_t)> describe;
};

/// Throws UsageError if the field is not a facet.
Domain domain_of(const Generation& generation, Field field);

}  // namespace citedex
