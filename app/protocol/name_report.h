// Reports which people a typed name or a list of people was resolved to, as text and as CSV.
#pragma once

#include <string>
#include <vector>

#include "search/reply.h"

namespace citedex {

/// Reads a list that was sent as text. Throws UsageError.
std::vector<ListedPerson> parse_people_list(std::string_view text);

/// Says which person or venue a name was resolved to. Returns "" if that is exactly the typed name.
std::string reading_text(const NameReading& name);

/// "'Bob Plaum' is likely Robert Plaum (name:Robert_Plaum, 12 records)"
std::string verdict_text(const ListLine& line);

/// For each line of a search's list that is not Found: its number and its verdict.
std::vector<std::string> list_remarks(const std::vector<ListLine>& lines);

/// Returns CSV that the user can correct in the column `id` and give as the list again.
std::string list_sheet(const std::vector<ListLine>& lines);

}  // namespace citedex
