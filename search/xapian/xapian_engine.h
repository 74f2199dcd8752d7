#pragma once

#include <memory>

#include "search/facets/facets.h"
#include "search/plan/engine.h"

namespace citedex {

/// An engine that matches with Xapian's own matcher in the shards, and with `local` in the segments that are
/// newer. `facets` must outlive this object.
std::unique_ptr<Engine> make_xapian_engine(std::unique_ptr<Engine> local, FacetCounter& facets);

}  // namespace citedex
