// Lists of records in the formats that other programs read.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/cli/terminal/output.h"
#include "search/searcher.h"

namespace citedex {

struct ExportFormat {
  std::string_view name;  ///< As --format takes it.
  void (*append)(std::string& out, const Record& record);
  std::string_view opening;
  std::string_view separator;
  std::string_view closing;
};

std::span<const ExportFormat> export_formats();

/// Null for "text" and "json".
const ExportFormat* find_export_format(std::string_view name);

void export_records(Output& output, const ExportFormat& format, std::span<const Hit> hits,
                    Searcher& searcher);

}  // namespace citedex
