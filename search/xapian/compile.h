// A plan as a Xapian query over the terms of shard_layout.h.
#pragma once

#include <xapian.h>

#include "search/plan/plan.h"
#include "search/request.h"
#include "search/xapian/shards.h"

namespace citedex {

/// Compiles the plan for one shard, given its database and number. A match's weight is its score. When
/// sorting by year, `lead_unit` times the year is added.
Xapian::Query compile_query(const Plan& plan, Sort sort, const Generation& generation,
                            const Xapian::Database& database, unsigned number);

}  // namespace citedex
