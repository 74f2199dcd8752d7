// Splits delimited text into rows of cells. Knows nothing of what they mean.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/input/input.h"
#include "corpus/readers/sheets/open_quote.h"
#include "corpus/record/sink.h"

namespace citedex {

struct TableSyntax {
  char delimiter = ',';
  bool has_quoting = true;  ///< Without quoting, a row is always one line.
};

struct TableRow {
  std::size_t line = 0;  ///< Where it starts.
  std::vector<std::string> cells;
};

/// Splits a single line into cells. An unclosed quote ends with the line.
std::vector<std::string> split_row(std::string_view line, TableSyntax syntax);

/// The number of cells up to the last that has text.
std::size_t filled_width(const std::vector<std::string>& cells);

class RowReader {
 public:
  /// `width` is the number of cells that a row should have. `sink` must outlive this object.
  RowReader(Input& input, TableSyntax syntax, std::size_t width, Sink& sink);

  /// The next row that has any text; false at the end. A row that leaves a quote open is skipped.
  /// Throws Error if the input ends inside a quoted cell, with no row after it.
  bool read(TableRow& row);

 private:
  bool next_line(std::string_view& line, std::size_t& number);
  /// Both leave `row` without cells if it is skipped.
  void read_cells(std::string_view line, TableRow& row);
  void read_quoted_cells(std::string_view line, TableRow& row);
  void skip_open_row(const OpenQuote& open, TableRow& row);

  Input& input_;
  TableSyntax syntax_;
  std::size_t width_;
  Sink& sink_;
  std::deque<NumberedLine> swallowed_;  ///< Rows that an unclosed quote swallowed, to be read again.
  std::string reread_;
};

}  // namespace citedex
