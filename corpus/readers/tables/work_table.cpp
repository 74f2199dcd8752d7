#include "corpus/readers/tables/work_table.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/readers/common/label_key.h"
#include "corpus/readers/fields/opencitations_meta.h"
#include "corpus/readers/tables/own_table.h"
#include "corpus/readers/tables/row_fit.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"
#include "corpus/record/submission.h"

namespace citedex {
namespace {

bool repeats(const TableHeader& header, const TableRow& row) {
  return std::ranges::equal(row.cells, header.headings, equals_ignoring_case);
}

/// A link to a DOI other than the row's own is a mistake, and would merge two different works.
void set_aside_stray_links(Record& record) {
  const auto doi = parse_identifier(record.doi);
  if (!doi) return;
  std::erase_if(record.urls, [&](const std::string& url) {
    const auto linked = parse_identifier(url);
    const bool is_stray = linked && linked != doi && linked->starts_with("doi:") && !contains(url, "/doi/");
    if (is_stray) record.extra.push_back({"conflicting-url", url});
    return is_stray;
  });
}

/// Whether this is EasyChair's, CMT's or HotCRP's heading for a submission's number.
bool numbers_submissions(std::string_view heading) {
  const std::string key = label_key(heading);
  return key.empty() ? trim(heading) == "#"
                     : is_one_of_words(key, " paper paperid papernumber submission submissionid ");
}

Record record_from_row(const TableHeader& header, TableRow& row) {
  ExportEntry entry;
  for (std::size_t i = 0; i < header.labels.size(); ++i) {
    // Scopus fills the cell with a notice that it is empty.
    if (header.labels[i] != nullptr && row.cells[i] != "[No abstract available]")
      entry.texts.push_back({header.labels[i], std::move(row.cells[i])});
  }
  auto record = to_record(std::move(entry), header.names);
  set_aside_stray_links(record);
  return record;
}

/// Whether this is the row of totals at the bottom of a sheet.
bool is_total(const Record& record) {
  const auto key = label_key(record.title);
  return (key == "total" || key == "totals" || key == "grandtotal" || key == "sum") &&
         record.authors.empty() && record.venue.empty() && record.doi.empty();
}

}  // namespace

WorkTable::WorkTable(TableHeader header, const std::string& file, Sink& sink)
    : header_(std::move(header)),
      file_(file),
      sink_(file, "columns", sink),
      is_own_(is_own_table(header_.headings)),
      is_meta_(is_opencitations_meta(header_.headings)),
      author_columns_(author_columns_of(header_)) {}

std::optional<WorkTable::AuthorColumns> WorkTable::author_columns_of(const TableHeader& header) {
  std::optional<std::size_t> paper, given, family, affiliation;
  for (std::size_t i = 0; i < header.headings.size(); ++i) {
    if (header.labels[i] != nullptr) {
      if (header.labels[i]->role == Role::Authors) return std::nullopt;
      continue;
    }
    const std::string key = label_key(header.headings[i]);
    if (numbers_submissions(header.headings[i])) paper = i;
    if (is_one_of_words(key, " first firstname givenname ")) given = i;
    if (is_one_of_words(key, " last lastname familyname ")) family = i;
    if (key == "affiliation") affiliation = i;
  }
  if (!paper || !given || !family) return std::nullopt;
  return AuthorColumns{*paper, *given, *family, affiliation};
}

void WorkTable::add_author_row(TableRow& row, const AuthorColumns& columns) {
  const auto take = [&](std::size_t column) {
    return std::string(trim(std::exchange(row.cells[column], {})));
  };
  const std::string number(trim(row.cells[columns.paper]));
  std::string name = join({take(columns.given), take(columns.family)}, " ");
  std::string affiliation = columns.affiliation ? take(*columns.affiliation) : "";
  if (number.empty() || number != open_number_) deliver_open_paper();
  if (!open_paper_) {
    open_paper_ = record_of(row);
    open_number_ = number;
    open_line_ = row.line;
  }
  if (name.empty()) return;
  add_item(open_paper_->authors, {.name = std::move(name)});
  add_item(open_paper_->extra, {std::string(author_affiliation_field), std::move(affiliation)});
}

void WorkTable::deliver_open_paper() {
  if (auto paper = std::exchange(open_paper_, std::nullopt))
    deliver(std::move(*paper), file_, open_line_, sink_);
}

Record WorkTable::record_of(TableRow& row) {
  if (is_meta_) return record_from_meta_row(header_.headings, row.cells);
  if (is_own_) return record_from_own_row(header_.headings, row.cells);
  Record record = record_from_row(header_, row);
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (header_.labels[i] != nullptr) continue;
    if (const auto cell = trim(row.cells[i]); is_number(cell) && numbers_submissions(header_.headings[i])) {
      record.extra.push_back({std::string(running_number_field), std::string(cell)});
    } else {
      sink_.unread(header_.headings[i], row.cells[i]);
    }
  }
  return record;
}

void WorkTable::add(TableRow& row) {
  if (repeats(header_, row)) return;
  const auto fit = fit_row(header_, row);
  if (fit == RowFit::None) {
    return sink_.skip({file_, row.line, "",
                       fmt::format("the row has {} cells, but the header has {}", row.cells.size(),
                                   header_.headings.size())});
  }
  if (fit == RowFit::Ends && partial_rows_++ == 0) first_partial_line_ = row.line;
  if (author_columns_) return add_author_row(row, *author_columns_);
  auto record = record_of(row);
  if (!is_own_ && !is_meta_ && is_total(record))
    return sink_.notice({file_, row.line, "", "passed over a row of totals"});
  deliver(std::move(record), file_, row.line, sink_);
}

void WorkTable::finish() {
  deliver_open_paper();
  if (partial_rows_ > 0) {
    sink_.notice({file_, first_partial_line_, "",
                  fmt::format("the cells of this row do not match the header, so only its first and last "
                              "columns are read (rows like it: {})",
                              partial_rows_)});
  }
  sink_.finish();
}

NoBibliography no_title_column(const std::string& file) {
  return {file, "the table has no title column", "Give it a header row such as: title,authors,year,venue"};
}

}  // namespace citedex
