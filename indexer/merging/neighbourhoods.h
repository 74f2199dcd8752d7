// A neighbourhood is a set of works that can affect each other's entries and ids. It is always clustered as a
// whole and from scratch, so the result does not depend on the order of updates.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "indexer/draft/draft.h"

namespace citedex {

/// The works of `fresh` that need clustering: they share a key with a possible duplicate, or claim an id that
/// is retired or appears in a decision.
std::vector<DocId> contested_works(const Draft& draft, const PlacedSegment& fresh);

/// Calls `visit` with the live works of each neighbourhood that holds one of `seeds`, in order.
void for_each_neighbourhood(const Draft& draft, std::vector<DocId> seeds,
                            const std::function<void(std::span<const DocId>)>& visit);

}  // namespace citedex
