#pragma once

#include <vector>

#include "indexer/links/delta.h"

namespace citedex {

/// Names and authority entries, of which none shares a spelling, a pid or an ORCID with any outside. So its
/// people can be worked out from it alone.
struct Component {
  std::vector<bool> names;  ///< By global number.
  std::vector<bool> authorities;
};

Component whole_component(const Draft& draft);

/// Holds every name and entry that the changes can have a say in.
Component component_around(const Delta& delta, const Draft& draft);

}  // namespace citedex
