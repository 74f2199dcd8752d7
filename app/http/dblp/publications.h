// dblp's search for publications, answered by translation into citedex's queries.
#pragma once

#include <string>
#include <string_view>

#include "app/http/dblp/query.h"
#include "search/searcher.h"

namespace citedex::dblp {

/// The most records that one query may read. Filters on dblp's types, tables of contents and streams read
/// records, since the index has no exact field for them.
inline constexpr std::size_t max_records_checked = 250'000;

/// The exact total and a page of the hits. Throws UsageError past max_records_checked.
Reply find_publications(Searcher& searcher, const Choices& choices, std::size_t first, std::size_t count);

}  // namespace citedex::dblp
