// Finds a person by an identifier.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "search/people/person.h"

namespace citedex {

/// The people with `typed` as their public_id(), dblp pid or ORCID, bare or as a URL. The list is empty if
/// nobody has it. Returns nothing if `typed` is not an identifier, and so may be a name.
std::optional<std::vector<PersonId>> people_identified_by(const Generation& generation,
                                                          std::string_view typed);

}  // namespace citedex
