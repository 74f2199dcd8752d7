// Tells a whole dump of dblp from a user's own file.
#pragma once

#include <string>
#include <string_view>

#include "indexer/store/format/summary.h"

namespace citedex {

inline constexpr std::string_view dblp_xml_format = "dblp-xml";

/// The date in a name such as dblp-2026-11-01.xml.gz, or "". Such a date marks a file as a dump.
std::string dump_date(const std::string& path);

/// Whether a new snapshot replaces the source. It does so for any dump, including a file named dblp.xml.
bool is_replaced_by_snapshot(const SourceSummary& source);

}  // namespace citedex
