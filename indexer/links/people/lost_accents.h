#pragma once

#include <cstdint>
#include <span>

#include "indexer/draft/draft.h"
#include "indexer/links/people/identity.h"

namespace citedex {

/// Gives an unaccented name the identity of the only person with its accented spelling, if the two share a
/// co-author. They stay apart if dblp has both spellings, or if an id or a person entry claims the unaccented
/// one. `names` are the names in use, with all spellings of each. `identity_of` is indexed by name.
void join_lost_accents(const Draft& draft, const Identities& identities, std::span<const std::uint32_t> names,
                       std::span<Identity> identity_of);

}  // namespace citedex
