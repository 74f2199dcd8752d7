// Distinguishes a cell that has line breaks from an unclosed quote, which would swallow the following rows.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

struct NumberedLine {
  std::size_t number = 0;
  std::string text;
};

/// Watches the later lines of a row whose first line ends inside a quoted cell.
class OpenQuote {
 public:
  /// `width` is the number of cells that a row should have.
  OpenQuote(std::string_view first_line, char delimiter, std::size_t width);

  /// Whether this line shows that the quote was left open by mistake.
  bool is_shown_stray_by(std::string_view line, std::size_t number);

  /// The latest unbroken run of lines that look like rows of their own.
  const std::vector<NumberedLine>& rows() const { return rows_; }

 private:
  bool looks_like_row(std::string_view line) const;
  bool is_delimited_as_row(std::string_view line) const;
  bool is_like_first_line(const std::vector<std::string>& cells) const;

  char delimiter_;
  std::size_t width_;
  bool is_first_line_a_row_;
  std::vector<std::string> first_cells_;  ///< The first line's cells, as far as their columns are known.
  std::vector<NumberedLine> rows_;
};

}  // namespace citedex
