// People and venues in the XML that dblp gives under /pid/ and /streams/.
#pragma once

#include <string>

#include "app/http/dblp/element.h"
#include "search/searcher.h"

namespace citedex::dblp {

/// The person's entry, their records and their co-authors, as far as the profile has them.
Element person_element(const PersonProfile& person, Searcher& searcher);

Element stream_element(const VenueProfile& venue);

/// A venue's title in dblp's style: "Journal of Invented Systems (JIS)".
std::string stream_title(const VenueProfile& venue);

}  // namespace citedex::dblp
