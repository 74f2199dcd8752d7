// The formats that citedex writes. An export is the header, each record in turn, then the footer; the
// caller may send and empty the string between any two.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "corpus/record/record.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "corpus/writers/csv.h"

namespace citedex {

/// What one export remembers of the records so far.
struct ExportState {
  bool has_records = false;
  BibtexKeys keys;
  std::vector<std::string> column_names;  ///< For a sheet. If empty, the default columns are used.
  SheetColumns columns;                   ///< Set from `column_names` when the header is written.
};

struct ExportFormat {
  std::string_view name;  ///< As `--format` takes it.
  std::string_view media_type;
  std::string_view extension;  ///< Without its dot.
  void (*append_header)(std::string& out, ExportState& state);
  void (*append_record)(std::string& out, const Record& record, ExportState& state);
  void (*append_footer)(std::string& out);
  bool is_for_citing = false;  ///< If set, a paper is exported with the details of its volume.
  std::optional<Sheet> sheet;
};

std::span<const ExportFormat> export_formats();

/// Null for any other name, such as "text" and "json".
const ExportFormat* find_export_format(std::string_view name);

}  // namespace citedex
