#pragma once

#include "app/cli/terminal/output.h"
#include "search/check/report.h"

namespace citedex {

/// What the index says of each reference, then a summary.
void print_report(Output& output, const CheckReport& report, Searcher& searcher, bool only_problems);

}  // namespace citedex
