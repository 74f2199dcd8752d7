#pragma once

#include "app/check/report.h"
#include "app/cli/terminal/output.h"

namespace citedex {

/// What the index says of each reference, then a summary.
void print_report(Output& output, const CheckReport& report, Searcher& searcher);

}  // namespace citedex
