#pragma once

#include <span>

#include "indexer/store/records/venue.h"
#include "indexer/venues/edition.h"

namespace citedex {

/// Works out a venue's names from its editions and from dblp's entry for its stream, which may be empty.
/// It also marks as workshops the editions that ran beside the main event under a name of their own.
Venue name_venue(std::string_view stream, const StreamEntry& entry, std::span<Edition* const> editions);

}  // namespace citedex
