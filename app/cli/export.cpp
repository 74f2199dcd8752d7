#include "app/cli/export.h"

namespace citedex {

void export_records(Output& output, const ExportFormat& format, std::span<const Hit> hits,
                    Searcher& searcher) {
  ExportState state;
  format.append_header(output.buffer());
  for (const auto& hit : hits) {
    format.append_record(output.buffer(), searcher.record(hit.doc), state);
    output.flush_if_full();
  }
  format.append_footer(output.buffer());
}

}  // namespace citedex
