#pragma once

#include "indexer/draft/draft.h"

namespace citedex {

/// Writes the live works of `draft` as `manifest.summary.shards` databases in a new folder, and names that
/// folder in `manifest`.
void write_shards(const Draft& draft, const GlobalTables& globals, const WriteContext& context,
                  Manifest& manifest);

}  // namespace citedex
