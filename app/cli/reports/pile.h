#pragma once

#include <vector>

#include "app/cli/terminal/output.h"
#include "search/check/pile.h"

namespace citedex {

/// A row for each file and one for all, in which each reference counts in just one column.
void print_pile_table(Output& output, const std::vector<CheckedFile>& files);

}  // namespace citedex
