// People and venues: a full profile for the one that a name means, else what tells the candidates apart.
#pragma once

#include "app/cli/terminal/output.h"
#include "search/searcher.h"

namespace citedex {

void print_candidates(Output& output, const Request& request, const Candidates<PersonProfile>& reply,
                      Searcher& searcher);
void print_candidates(Output& output, const Request& request, const Candidates<VenueProfile>& reply,
                      Searcher& searcher);

}  // namespace citedex
