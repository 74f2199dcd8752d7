#pragma once

#include "app/cli/terminal/output.h"
#include "search/reviewers/report.h"

namespace citedex {

/// Each submission with its reviewers, their closest papers and their conflicts.
void print_reviewers(Output& output, const ReviewReport& report);

}  // namespace citedex
