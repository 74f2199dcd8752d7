// Counts as tables and charts.
#pragma once

#include "app/cli/terminal/output.h"
#include "search/reply.h"

namespace citedex {

/// A row for each value, under a heading. `distinct` is how many values there are in all, if known.
void print_counts(Output& output, std::string_view heading, const Counts& counts, std::uint64_t distinct = 0);

/// A facet's counts; years go in order of time, each with a bar.
void print_facet(Output& output, const Facet& facet);

/// Prints the count table if there is one, else the total as a bare number for scripts. The facets follow.
void print_only_counts(Output& output, const Reply& reply);

/// A low chart with a column for each year, after a blank line. Nothing for fewer than two years.
void print_timeline(Output& output, const Counts& years);

}  // namespace citedex
