#pragma once

#include <cstdint>
#include <span>

#include "indexer/draft/draft.h"
#include "indexer/links/people/identity.h"

namespace citedex {

/// Gives a name that has lost its accents the identity of the one person who has it with them, if the two
/// share a co-author. They stay apart if dblp has both spellings, or if an id or an entry claims the bare
/// one. `names` are those in use, and hold all spellings of each. `identity_of` is by name.
void join_lost_accents(const Draft& draft, const Identities& identities, std::span<const std::uint32_t> names,
                       std::span<Identity> identity_of);

}  // namespace citedex
