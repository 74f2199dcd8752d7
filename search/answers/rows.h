// The rows of an answer are its matches, with preprints folded into their publications.
#pragma once

#include "search/plan/engine.h"

namespace citedex {

/// The total, the page and the facets of the plan's rows. An exact request has a row for each match.
Reply find_rows(Engine& engine, const Plan& plan, const Request& request);

}  // namespace citedex
