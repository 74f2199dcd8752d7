#pragma once

#include <vector>

#include "app/cli/terminal/output.h"
#include "search/check/pile.h"

namespace citedex {

/// Prints a row for each file and a total. Each reference is counted under exactly one outcome.
void print_pile_table(Output& output, const std::vector<CheckedFile>& files);

}  // namespace citedex
