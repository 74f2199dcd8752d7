#include "search/workspace.h"

#include <algorithm>

namespace citedex {

Workspace::Workspace(std::shared_ptr<const Generation> generation)
    : generation_(std::move(generation)),
      postings_(*generation_),
      tally_(std::max({segments().total().names, segments().total().venues, 1U << 16})) {}

}  // namespace citedex
