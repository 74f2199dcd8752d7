#include "corpus/readers/sheets/open_quote.h"

#include <algorithm>

#include "analysis/text/ascii.h"
#include "corpus/readers/sheets/table_rows.h"

namespace citedex {
namespace {

/// One line of a long cell may look like a row by chance, but not this many consecutive lines.
constexpr std::size_t rows_against_closing_quote = 3;
constexpr std::size_t rows_beyond_doubt = 20;

/// The first quote that is not doubled, and so should close the cell.
std::size_t first_lone_quote(std::string_view line) {
  auto at = line.find('"');
  while (at != npos && line.substr(at).starts_with(R"("")")) at = line.find('"', at + 2);
  return at;
}

/// Whether the quote at `at` stands at the start of a cell, with the cell's text after it.
bool opens_cell(std::string_view line, std::size_t at, char delimiter) {
  const auto before = line.substr(0, at);
  const auto previous = before.find_last_not_of(' ');
  const auto next = line.find_first_not_of(' ', at + 1);
  return (previous == npos || before[previous] == delimiter) && next != npos && line[next] != delimiter;
}

/// Whether the quote at `at` ends a cell, and cannot be an inch mark.
bool plainly_closes_cell(std::string_view line, std::size_t at, char delimiter) {
  const auto next = line.find_first_not_of(' ', at + 1);
  return (next == npos || line[next] == delimiter) && (at == 0 || !is_digit(line[at - 1]));
}

}  // namespace

OpenQuote::OpenQuote(std::string_view first_line, char delimiter, std::size_t width)
    : delimiter_(delimiter),
      width_(width),
      is_first_line_a_row_(is_delimited_as_row(first_line)),
      first_cells_(split_row(first_line, {.delimiter = delimiter})) {
  if (first_cells_.empty()) return;
  const auto rest = split_row(first_cells_.back(), {.delimiter = delimiter, .has_quoting = false});
  first_cells_.pop_back();
  if (first_cells_.size() + rest.size() == width)
    first_cells_.insert(first_cells_.end(), rest.begin(), rest.end());
}

/// Prose has a space after its commas and semicolons, and a table has none after its delimiters.
bool OpenQuote::is_delimited_as_row(std::string_view line) const {
  std::size_t cells = 1;
  for (auto at = line.find(delimiter_); at != npos; at = line.find(delimiter_, at + 1))
    cells += line.substr(at + 1).starts_with(' ') ? 0 : 1;
  return cells >= width_;
}

/// Whether most of the cells are numbers where the first line has numbers, and text where it has text.
bool OpenQuote::is_like_first_line(const std::vector<std::string>& cells) const {
  int balance = 0;
  for (std::size_t i = 0; i < std::min(cells.size(), first_cells_.size()); ++i) {
    if (cells[i].empty() || first_cells_[i].empty()) continue;
    balance += is_digit(cells[i].front()) == is_digit(first_cells_[i].front()) ? 1 : -2;
  }
  return balance >= 0;
}

bool OpenQuote::looks_like_row(std::string_view line) const {
  const auto quote = first_lone_quote(line);
  const bool has_quoted_cell = quote != npos && opens_cell(line, quote, delimiter_);
  if (has_quoted_cell && quote > 0 && line[quote - 1] == delimiter_) return true;
  // The next row's first cell may have several lines too. A quotation in prose would close on its line.
  if (has_quoted_cell && quote == 0 && first_lone_quote(line.substr(1)) == npos) return true;
  const auto cells = split_row(line, {.delimiter = delimiter_});
  if (cells.size() < width_ || filled_width(cells) > width_) return false;
  if (has_quoted_cell) return true;
  // The last line of a valid multi-line row may look like a row too, but then its first line does not.
  if (quote != npos && !is_first_line_a_row_) return false;
  const auto filled = std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); });
  return filled > 1 && is_delimited_as_row(line) && is_like_first_line(cells);
}

bool OpenQuote::is_shown_stray_by(std::string_view line, std::size_t number) {
  if (trim(line).empty()) return false;
  if (!looks_like_row(line)) {
    rows_.clear();
    return false;
  }
  rows_.push_back({number, std::string(line)});
  const auto quote = first_lone_quote(line);
  if (quote == npos) return rows_.size() >= rows_beyond_doubt;
  return !plainly_closes_cell(line, quote, delimiter_) || rows_.size() >= rows_against_closing_quote;
}

}  // namespace citedex
