#pragma once

#include "search/facets/facets.h"
#include "search/plan/engine.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

Candidates<PersonProfile> profile_people(Engine& engine, FacetCounter& facets, const Request& request);
Candidates<VenueProfile> profile_venues(Engine& engine, FacetCounter& facets, const Request& request);

/// The first `limit` candidates of profile_people() or profile_venues(), without the statistics of their
/// works.
std::vector<PersonProfile> people_named(const Generation& generation, std::string_view name,
                                        std::size_t limit);
std::vector<VenueProfile> venues_named(const Generation& generation, std::string_view name,
                                       std::size_t limit);

}  // namespace citedex
