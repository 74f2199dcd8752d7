// A plan as a Xapian query over the terms of shard_layout.h.
#pragma once

#include <xapian.h>

#include "search/plan/plan.h"
#include "search/request.h"
#include "search/xapian/shards.h"

namespace citedex {

/// For one shard, given its database and its number.
/// A match's weight is its score, plus `lead_unit` times its year if `sort` goes by that.
Xapian::Query compile_query(const Plan& plan, Sort sort, const Generation& generation,
                            const Xapian::Database& database, unsigned number);

}  // namespace citedex
