#pragma once

#include <vector>

#include "search/plan/engine.h"
#include "search/reply.h"

namespace citedex {

/// Fills the reply's `unresolved` and `printed` from the references of these works.
void describe_references(Engine& engine, const std::vector<DocId>& docs, Reply& reply);

}  // namespace citedex
