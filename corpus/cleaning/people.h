// The cleaning of authors and editors.
#pragma once

#include <string>

#include "corpus/record/record.h"

namespace citedex {

/// Brings a person to the form that record.h states. Returns the original name if mojibake was repaired, else
/// "".
std::string clean_contributor(Contributor& person);

/// Reduces an ORCID to its bare form, and clears a text that is not an ORCID.
void clean_orcid(std::string& orcid);

}  // namespace citedex
