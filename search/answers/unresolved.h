#pragma once

#include <vector>

#include "search/plan/engine.h"
#include "search/reply.h"

namespace citedex {

/// Gives `reply` the references of these works as text: `unresolved`, each once, and `printed`.
void describe_references(Engine& engine, const std::vector<DocId>& docs, Reply& reply);

}  // namespace citedex
