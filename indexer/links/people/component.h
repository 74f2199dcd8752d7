#pragma once

#include <vector>

#include "indexer/links/delta.h"

namespace citedex {

/// A set of names and authority entries that shares no spelling, pid or ORCID with any outside it. Its people
/// can therefore be resolved without the rest of the index.
struct Component {
  std::vector<bool> names;  ///< By global number.
  std::vector<bool> authorities;
};

Component whole_component(const Draft& draft);

/// The component that holds every name and entry that the changes can affect.
Component component_around(const Delta& delta, const Draft& draft);

}  // namespace citedex
