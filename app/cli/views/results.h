// Search results for people to read.
#pragma once

#include <span>

#include "app/cli/terminal/output.h"
#include "search/searcher.h"

namespace citedex {

/// Prints the hits, numbered from `offset` + 1, with the query's words highlighted.
void print_hits(Output& output, std::span<const Hit> hits, std::size_t offset,
                std::span<const SoughtWord> sought, Searcher& searcher);

/// Returns a label such as "12. ", padded to the width of the label for rank `last`.
Line rank_label(std::size_t rank, std::size_t last);

/// "1–10 of 1,234 records", with the option that gives the next page.
Line paging_line(std::size_t offset, std::size_t shown, std::uint64_t total, std::string_view total_text);

/// Says how the query was interpreted, if that differs from what was typed.
void print_reading(Output& output, const Reply& reply);

/// `timeline` holds the years of all matches, to be charted if some are not shown.
void print_results(Output& output, const Request& request, const Reply& reply, const Counts& timeline,
                   Searcher& searcher);

/// "lrm as 'long reed memory'"
std::string expansions_text(std::span<const Expansion> expansions);

}  // namespace citedex
