// The rows of an answer: its matches, with a publication standing for its preprints.
#pragma once

#include "search/plan/engine.h"

namespace citedex {

/// The total, the page and the facets of the plan's rows. An exact request has a row for each match.
Reply find_rows(Engine& engine, const Plan& plan, const Request& request);

}  // namespace citedex
