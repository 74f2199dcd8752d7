#pragma once

#include <vector>

#include "search/plan/plan.h"
#include "search/reply.h"

namespace citedex {

/// The people or venues that each name in the plan was taken for, in the order typed.
std::vector<NameReading> names_in(const Generation& generation, const Plan& plan);

}  // namespace citedex
