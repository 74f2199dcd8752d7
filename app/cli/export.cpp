#include "app/cli/export.h"

#include <algorithm>
#include <array>

#include "app/reply_json.h"

namespace citedex {
namespace {

void append_json_line(std::string& out, const Record& record) { write_json({out}, record); }

constexpr auto format_table = std::to_array<ExportFormat>({
    {"jsonl", append_json_line},
});

}  // namespace

std::span<const ExportFormat> export_formats() { return format_table; }

const ExportFormat* find_export_format(std::string_view name) {
  const auto found = std::ranges::find(format_table, name, &ExportFormat::name);
  return found == format_table.end() ? nullptr : &*found;
}

void export_records(Output& output, const ExportFormat& format, std::span<const Hit> hits,
                    Searcher& searcher) {
  output.buffer() += format.opening;
  for (const auto& hit : hits) {
    if (&hit != hits.data()) output.buffer() += format.separator;
    format.append(output.buffer(), searcher.record(hit.doc));
    output.flush_if_full();
  }
  output.buffer() += format.closing;
}

}  // namespace citedex
