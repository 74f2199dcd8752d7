// Prints a person's or venue's full profile, or a short list of candidates if the name is ambiguous.
#pragma once

#include "app/cli/terminal/output.h"
#include "search/searcher.h"

namespace citedex {

void print_candidates(Output& output, const Request& request, const Candidates<PersonProfile>& reply,
                      Searcher& searcher);
void print_candidates(Output& output, const Request& request, const Candidates<VenueProfile>& reply,
                      Searcher& searcher);

}  // namespace citedex
