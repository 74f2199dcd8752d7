#pragma once

#include "corpus/writers/export_formats.h"
#include "search/export/volumes.h"

namespace citedex {

/// Writes the records of one export. `searcher` must outlive this object.
class Exporter {
 public:
  /// An export is passed on to others, so it names the user's folders only if the request asks for that.
  Exporter(const ExportFormat& format, Searcher& searcher, const Request& request)
      : format_(&format),
        searcher_(&searcher),
        volumes_(searcher),
        state_{.column_names = request.columns},
        with_full_paths_(request.exports_full_paths) {}

  void begin(std::string& out) { format_->append_header(out, state_); }
  void append(std::string& out, DocId doc);

 private:
  const ExportFormat* format_;
  Searcher* searcher_;
  Volumes volumes_;
  ExportState state_;
  bool with_full_paths_;
};

}  // namespace citedex
