// The few works that are worth comparing with a reference.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/plan/engine.h"

namespace citedex {

/// The works with any of these identifiers or exact titles. If many works share a title such as "Editorial",
/// only those that best match the reference's `words` are returned.
std::vector<DocId> works_named(Engine& engine, std::span<const std::string> identifiers,
                               std::span<const std::string> titles, std::span<const std::string> words);

/// The works that best match these folded words. The cost depends on the rarest words only.
std::vector<DocId> works_resembling(Engine& engine, std::span<const std::string> words);

}  // namespace citedex
