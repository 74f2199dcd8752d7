#include "app/http/full_text.h"

#include <algorithm>

#include "corpus/input/files.h"
#include "corpus/readers/pdf/pdf.h"
#include "corpus/record/error.h"

namespace citedex {

HttpResponse answer_full_text(const HttpRequest& request, Searcher& searcher) {
  const auto id = request.parameter("id");
  if (!id) throw UsageError("the parameter 'id' is missing");
  Record record = searcher.record(searcher.find(*id));
  if (record.text.empty()) throw NotFoundError("the index has no PDF of " + record.id);
  if (request.path == "/api/text") return {200, "text/plain; charset=utf-8", std::move(record.text)};
  // A record can name any path, so serve only a file that was itself indexed as a PDF.
  for (const SourceSummary& source : searcher.summary().sources) {
    if (source.format != pdf_format || std::ranges::count(record.sources, source.path) == 0 ||
        !source.path.starts_with('/') || !std::filesystem::is_regular_file(source.path))
      continue;
    Input file = open_file(source.path);
    if (std::string bytes = read_pdf_bytes(file); is_pdf(bytes))
      return {200,
              "application/pdf",
              std::move(bytes),
              {{"Content-Disposition", "attachment; filename=\"paper.pdf\""}}};
  }
  throw NotFoundError("the PDF of " + record.id + " is no longer where it was read");
}

}  // namespace citedex
