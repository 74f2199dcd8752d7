#include "corpus/readers/pdf/pdf.h"

#include <filesystem>

#include "corpus/readers/pdf/first_page.h"
#include "corpus/readers/pdf/worker_protocol.h"

namespace citedex {
namespace {

/// Adds a placeholder for each entry that the numbering skips, so that the list does not look complete.
std::vector<Reference> with_missed_entries(const std::vector<PrintedReference>& printed) {
  constexpr int widest_gap = 200;  // After a wider gap, the label is more likely a year.
  std::vector<Reference> references;
  int last = 0;
  for (const PrintedReference& one : printed) {
    for (int number = last + 1; number < one.number && one.number - last <= widest_gap; ++number)
      references.push_back({.text = '[' + std::to_string(number) + "] (missed when the PDF was read)"});
    last = one.number;
    references.push_back({.text = one.text});
  }
  return references;
}

}  // namespace

std::string read_pdf_bytes(Input& input) {
  std::string bytes;
  for (auto piece = input.read(); !piece.empty() && bytes.size() <= pdf_limits::file_bytes;
       piece = input.read())
    bytes += piece;
  return bytes;
}

Paper read_paper(const std::string& name, std::string_view bytes) {
  const PdfWords document = read_pdf_words(name, bytes);
  const std::vector<PdfLine> lines = lay_out(document.pages);
  const LineJoiner joiner(lines);
  Paper paper{describe_first_page(document, lines, joiner), find_references(lines, joiner)};
  Record& record = paper.record;
  if (record.title.empty()) record.title = std::filesystem::path(name).stem();
  record.extracted = true;
  record.text = running_text(lines, joiner);
  record.references = with_missed_entries(paper.references);
  return paper;
}

void read_pdf(Input& input, Sink& sink) {
  sink.add_record(read_paper(input.name(), read_pdf_bytes(input)).record, 0);
}

}  // namespace citedex
