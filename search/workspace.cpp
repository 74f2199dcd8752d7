#include "search/workspace.h"

#include <algorithm>

namespace citedex {

Workspace::Workspace(std::shared_ptr<const Generation> generation)
    : generation_(std::move(generation)),
      terms_(segments().size()),
      tally_(std::max({segments().total().names, segments().total().venues, 1U << 16})) {}

const Xapian::Database& Workspace::terms(const PlacedSegment& segment) {
  auto& database = terms_[segment.index];
  if (!database) database = generation_->open_terms(segment);
  return *database;
}

}  // namespace citedex
