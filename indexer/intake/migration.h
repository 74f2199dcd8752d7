// Reads indexes of format 1.
#pragma once

#include "indexer/draft/draft.h"

namespace citedex {

/// Rewrites an index of format 1 as a new segment and new graphs in the current format.
Draft migrate_format_1(const Manifest& manifest, const WriteContext& context);

inline constexpr std::string_view migration_notice =
    "the index now has the current format, with all its records. Format 1 did not keep the markup of titles, "
    "open-access marks, retractions by OpenAlex and Crossref or dblp's merged profiles: to get those, "
    "run citedex update, and index your files again";

}  // namespace citedex
