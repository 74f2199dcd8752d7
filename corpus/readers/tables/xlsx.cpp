#include "corpus/readers/tables/xlsx.h"

#include <fmt/format.h>
#include <optional>
#include <utility>
#include "corpus/readers/sheets/sheet_rows.h"
#include "corpus/readers/tables/work_table.h"

namespace citedex {
namespace {

constexpr std::string_view unread_sheet = "passed over: the sheet";

/// Holds back the opening rows of a sheet until it is known which is the header.
class SheetTable {
 public:
  SheetTable(std::string name, Sink& sink) : name_(std::move(name)), sink_(sink) {}

  void add(TableRow& row) {
    constexpr std::size_t max_opening_rows = 20;
    if (table_) return add_work(row);
    if (opening_.size() == max_opening_rows) return;
    opening_.push_back(row);
    if (opening_.size() == max_opening_rows) start();
  }

  /// Whether the sheet is a table of works.
  bool finish() {
    if (!table_) start();
    if (table_) table_->finish();
    return table_.has_value();
  }

  bool is_empty() const { return opening_.empty(); }

 private:
  void start() {
    auto header = find_table_header(opening_);
    if (!header) return;
    width_ = header->headings.size();
    const auto first = header->lines_above + 1;
    table_.emplace(std::move(*header), name_, sink_);
    for (auto i = first; i < opening_.size(); ++i) add_work(opening_[i]);
  }

  /// A sheet's cells cannot shift as CSV cells can, so any beyond the header are only remarks.
  void add_work(TableRow& row) {
    row.cells.resize(width_);
    if (table_ && filled_width(row.cells) > 0) table_->add(row);
  }

  std::string name_;
  Sink& sink_;
  std::vector<TableRow> opening_;
  std::optional<WorkTable> table_;
  std::size_t width_ = 0;
};

}  // namespace

void read_workbook(const Workbook& book, const std::string& file, Sink& sink) {
  Input shared = input_of(file, book.shared_strings_xml);
  const auto strings = read_shared_strings(shared, sink);
  bool found_any = false;
  std::vector<std::string> passed_over;
  for (const Worksheet& sheet : book.sheets) {
    Input xml = input_of(book.sheets.size() == 1 ? file : fmt::format("{}[{}]", file, sheet.name), sheet.xml);
    SheetTable table(xml.name(), sink);
    read_sheet_rows(xml, strings, sink, [&](TableRow& row) { table.add(row); });
    if (table.finish()) {
      found_any = true;
    } else if (!table.is_empty()) {
      passed_over.push_back(xml.name());
    }
  }
  if (!found_any) throw no_title_column(file);
  for (const auto& name : passed_over)
    sink.notice({.file = name, .message = fmt::format("{} has no title column", unread_sheet)});
  for (const auto& name : book.hidden_sheets)
    sink.notice(
        {.file = fmt::format("{}[{}]", file, name), .message = fmt::format("{} is hidden", unread_sheet)});
}

bool tells_of_unread_sheet(const Diagnostic& notice) { return notice.message.starts_with(unread_sheet); }

void read_xlsx(Input& bytes, Sink& sink) {
  const Workbook book = unpack_workbook(bytes, sink);
  if (book.sheets.empty()) {
    throw NoBibliography(bytes.name(), "not an .xlsx workbook, the only office document that is read",
                         "Save a spreadsheet as .xlsx or as CSV (UTF-8), with no password.");
  }
  read_workbook(book, bytes.name(), sink);
}

}  // namespace citedex
