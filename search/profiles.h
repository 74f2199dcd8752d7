#pragma once

#include "search/reply.h"
#include "search/request.h"
#include "search/workspace.h"

namespace citedex {

Candidates<PersonProfile> profile_people(Workspace& workspace, const Request& request);
Candidates<VenueProfile> profile_venues(Workspace& workspace, const Request& request);

}  // namespace citedex
