// From an identifier to the person who has it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "search/people/person.h"

namespace citedex {

/// Who has `typed` as their public_id(), dblp pid or ORCID, bare or as a URL. Empty if no one has; nothing
/// if it is no identifier, and so may be a name.
std::optional<std::vector<PersonId>> people_identified_by(const Generation& generation,
                                                          std::string_view typed);

}  // namespace citedex
