#include "corpus/readers/sheets/table_rows.h"

#include <csv.h>
#include <fmt/format.h>

#include <new>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/record/error.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

using Cells = std::vector<std::string>;

/// Parses one row with libcsv, leniently, since some exports do not double the quotes inside a quoted cell.
class QuotedRow {
 public:
  explicit QuotedRow(char delimiter) {
    constexpr std::size_t growth = 4096;
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser_, growth);
  }
  QuotedRow(const QuotedRow&) = delete;
  QuotedRow& operator=(const QuotedRow&) = delete;
  ~QuotedRow() { csv_free(&parser_); }

  /// Whether the line completes the row.
  bool add_line(std::string_view line) {
    for (const std::string_view text : {line, std::string_view("\n")}) {
      if (csv_parse(&parser_, text.data(), text.size(), on_cell, on_end, this) != text.size())
        throw std::bad_alloc();
    }
    return is_complete_;
  }

  Cells take_cells() {
    csv_fini(&parser_, on_cell, on_end, this);
    return std::move(cells_);
  }

 private:
  static void on_cell(void* text, std::size_t size, void* self) {
    static_cast<QuotedRow*>(self)->cells_.emplace_back(trim({static_cast<const char*>(text), size}));
  }
  static void on_end(int /*terminator*/, void* self) { static_cast<QuotedRow*>(self)->is_complete_ = true; }

  csv_parser parser_{};
  Cells cells_;
  bool is_complete_ = false;
};

/// A spreadsheet that saves an unquoted table again puts quotes round the cells with punctuation.
std::string unquoted(std::string_view cell, char delimiter) {
  const bool is_wrapped = cell.size() > 2 && cell.starts_with('"') && cell.ends_with('"');
  if (!is_wrapped) return std::string(cell);
  const auto inner = cell.substr(1, cell.size() - 2);
  for (auto quote = inner.find('"'); quote != std::string_view::npos; quote = inner.find('"', quote + 2)) {
    if (!inner.substr(quote).starts_with(R"("")")) return std::string(cell);
  }
  QuotedRow row(delimiter);
  row.add_line(cell);
  return row.take_cells().front();
}

Cells split_plainly(std::string_view line, char delimiter) {
  Cells cells;
  for (std::size_t begin = 0, end = 0; begin <= line.size(); begin = end + 1) {
    end = std::min(line.find(delimiter, begin), line.size());
    cells.push_back(unquoted(trim(line.substr(begin, end - begin)), delimiter));
  }
  return cells;
}

/// EBSCO and others write ="0123", so that Excel takes the digits for text.
void unwrap_formula(std::string& cell) {
  if (cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) cell = cell.substr(2, cell.size() - 3);
}

}  // namespace

Cells split_row(std::string_view line, TableSyntax syntax) {
  if (!syntax.has_quoting) return split_plainly(line, syntax.delimiter);
  QuotedRow row(syntax.delimiter);
  row.add_line(line);
  return row.take_cells();
}

std::size_t filled_width(const std::vector<std::string>& cells) {
  auto width = cells.size();
  while (width > 0 && cells[width - 1].empty()) --width;
  return width;
}

RowReader::RowReader(Input& input, TableSyntax syntax, std::size_t width, Sink& sink)
    : input_(input), syntax_(syntax), width_(width), sink_(sink) {}

bool RowReader::read(TableRow& row) {
  for (std::string_view line; next_line(line, row.line);) {
    read_cells(without_byte_order_mark(line), row);
    std::ranges::for_each(row.cells, unwrap_formula);
    if (!std::ranges::all_of(row.cells, &std::string::empty)) return true;
  }
  return false;
}

bool RowReader::next_line(std::string_view& line, std::size_t& number) {
  if (swallowed_.empty()) {
    const bool has_line = input_.read_line(line);
    number = input_.line_number();
    return has_line;
  }
  line = reread_ = std::move(swallowed_.front().text);
  number = swallowed_.front().number;
  swallowed_.pop_front();
  return true;
}

void RowReader::read_cells(std::string_view line, TableRow& row) {
  if (!syntax_.has_quoting) {
    row.cells = split_plainly(line, syntax_.delimiter);
    return;
  }
  if (contains(line, "\"")) return read_quoted_cells(line, row);
  // A fast path that reuses the cells' buffers, since dumps have a billion rows with no quote.
  std::size_t count = 0;
  for (std::size_t begin = 0, end = 0; begin <= line.size(); begin = end + 1) {
    end = std::min(line.find(syntax_.delimiter, begin), line.size());
    if (count == row.cells.size()) row.cells.emplace_back();
    row.cells[count++] = trim(line.substr(begin, end - begin));
  }
  row.cells.resize(count);
}

void RowReader::read_quoted_cells(std::string_view line, TableRow& row) {
  QuotedRow quoted(syntax_.delimiter);
  // Of the swallowed lines, only the last may start a multi-line row.
  if (quoted.add_line(line) || !swallowed_.empty()) {
    row.cells = quoted.take_cells();
    return;
  }
  // An unquoted cell that starts with a quotation, as in `"Tiny" arenas`, would swallow the next rows.
  if (std::ranges::count(line, '"') % 2 == 0) {
    row.cells = split_plainly(line, syntax_.delimiter);
    if (row.cells.size() == width_) return;
  }
  OpenQuote open(line, syntax_.delimiter, width_);
  for (RecordMeter meter(input_.name()); input_.read_line(line);) {
    if (open.is_shown_stray_by(line, input_.line_number())) break;
    meter.count(line, row.line);
    if (quoted.add_line(line)) {
      row.cells = quoted.take_cells();
      return;
    }
  }
  skip_open_row(open, row);
}

void RowReader::skip_open_row(const OpenQuote& open, TableRow& row) {
  if (open.rows().empty()) {
    throw Error(fmt::format("{}:{}: the file is cut off: a quote in this row is never closed", input_.name(),
                            row.line),
                "Export it again, or close the quote.");
  }
  swallowed_.assign(open.rows().begin(), open.rows().end());
  const auto last = swallowed_.front().number - 1;
  const auto extent = last > row.line ? fmt::format(", so all up to line {} is skipped", last) : "";
  sink_.skip({input_.name(), row.line, "", "a quote in this row is never closed" + extent});
  row.cells.clear();
}

}  // namespace citedex
