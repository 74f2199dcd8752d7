// Whether two affiliations name one employer.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// The first part that names an employer rather than a unit of one, with its campus if it has several.
/// Folded, with a space after each word. Empty if there is none.
std::string institution_in(std::string_view affiliation);

/// Takes what institution_in() gives. "Google" is the same as "Google Research", and an acronym as its words.
bool is_same_institution(std::string_view a, std::string_view b);

}  // namespace citedex
