// Counts as CSV or TSV.
#pragma once

#include <string>
#include <string_view>

#include "corpus/writers/common/json_writer.h"
#include "corpus/writers/csv.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// Throws UsageError if the request asks for something that this format has no place for.
void require_shown(const Request& request, std::string_view format);

/// Clears the hits and counts of a reply, for when they answer a corrected query that the user did not
/// accept.
void forget_matches(Reply& reply);

/// Appends the reply's count table if it has one, else its facets, else its total.
void append_count_sheet(std::string& out, Sheet sheet, const Reply& reply);

/// The members `counts` and `distinct_counts`, if there is a table.
void write_count_table(JsonWriter& json, const CountTable& table);

}  // namespace citedex
