// Whether two affiliations name one employer.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// The first part of an affiliation that names an employer rather than a department, with the campus if the
/// employer has several. The result is folded, with a space after each word, or empty if there is no such
/// part.
std::string institution_in(std::string_view affiliation);

/// Compares two results of institution_in(). "Google" equals "Google Research", and an acronym equals its
/// long form.
bool is_same_institution(std::string_view a, std::string_view b);

}  // namespace citedex
