#pragma once

#include "search/plan/engine.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// Takes a search through parsing, planning, retrieval and ranking, correcting it if nothing matches.
Reply answer(Engine& engine, const Request& request);

/// The conditions that the request's query and filters place on a work.
Query conditions_of(Engine& engine, const Request& request);

}  // namespace citedex
