#include "search/export/exporter.h"

namespace citedex {

void Exporter::append(std::string& out, DocId doc) {
  Record& record = searcher_->borrowed_record(doc);
  if (format_->is_for_citing) record = volumes_.in_full(std::move(record));
  for (std::string& path : record.sources) {
    if (!with_full_paths_ && path.starts_with('/')) path.erase(0, path.rfind('/') + 1);
  }
  format_->append_record(out, record, state_);
}

}  // namespace citedex
