#pragma once

#include "indexer/draft/draft.h"

namespace citedex {

/// Writes the public view (audience.h) if any work has a private entry, and names it in `manifest`. The
/// manifest's own global tables and shards must be complete.
void write_public_view(const Draft& draft, const WriteContext& context, Manifest& manifest);

}  // namespace citedex
