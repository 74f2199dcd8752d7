#include "corpus/readers/lists/columns.h"

#include <algorithm>
#include <optional>
#include <span>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

/// A run of words with no wide gap, and the column of its first character.
struct Cell {
  std::size_t place;
  std::string_view text;
};
using Row = std::vector<Cell>;

Row cells_of(const TextLine& line) {
  Row cells;
  std::size_t place = line.indent;
  for (std::string_view rest = line.text; !rest.empty();) {
    const auto cell = rest.substr(0, rest.find("  "));
    cells.push_back({place, cell});
    const auto passed = rest.substr(0, rest.find_first_not_of(' ', cell.size()));
    place += width_of(passed);
    rest.remove_prefix(passed.size());
  }
  return cells;
}

/// Where the right column begins, if many lines have running text on both sides of a gap.
std::optional<std::size_t> find_gutter(const std::vector<Row>& rows) {
  constexpr std::size_t fewest_rows = 3;
  constexpr std::size_t widest_indent = 8;
  const auto is_text = [](const Cell& cell) { return cell.text.size() > 25; };
  std::vector<std::size_t> places;
  for (const Row& row : rows) {
    const auto left = std::ranges::find_if(row, is_text);
    const auto right = left == row.end() ? left : std::find_if(left + 1, row.end(), is_text);
    if (right != row.end()) places.push_back(right->place);
  }
  if (places.size() < fewest_rows || 10 * places.size() < rows.size()) return std::nullopt;
  std::ranges::sort(places);
  const std::size_t middle = places[places.size() / 2];
  // Two spaces after a full stop also make a gap, but such gaps do not line up.
  const auto is_in_line = [&](std::size_t place) {
    return place + widest_indent >= middle && place <= middle + widest_indent;
  };
  const auto is_across = [&](const Row& row) {
    return std::ranges::any_of(row, [&](const Cell& cell) {
      return cell.place + 2 * widest_indent < middle &&
             cell.place + width_of(cell.text) > middle + widest_indent;
    });
  };
  if (4 * std::ranges::count_if(places, is_in_line) < 3 * std::ssize(places) ||
      4 * std::ranges::count_if(rows, is_across) > std::ssize(rows))
    return std::nullopt;
  return middle - widest_indent;
}

/// Removes the line numbers that a review copy prints in both margins.
void remove_margin_numbers(std::vector<Row>& rows) {
  const auto is_numbered = [](const Row& row) {
    return is_number(row.front().text) || is_number(row.back().text);
  };
  if (2 * std::ranges::count_if(rows, is_numbered) < std::ssize(rows)) return;
  for (Row& row : rows) std::erase_if(row, [](const Cell& cell) { return is_number(cell.text); });
}

/// Removes increasing line numbers from the left margin. Numbers that start at 1 are reference labels, and
/// stay.
void remove_left_margin(std::vector<TextLine>& lines) {
  constexpr int widest_step = 5;
  constexpr std::size_t fewest = 3;
  std::vector<TextLine*> numbered;
  std::size_t steps = 0;
  int last = 0;
  for (TextLine& line : lines) {
    const auto gap = line.text.find("  ");
    const int number =
        gap == npos ? 0 : parse_integer(std::string_view(line.text).substr(0, gap)).value_or(0);
    if (number == 0) continue;
    if (number == 1 && numbered.empty()) return;
    steps += number > last && number <= last + widest_step ? 1 : 0;
    last = number;
    numbered.push_back(&line);
  }
  if (steps < fewest || 2 * steps < numbered.size()) return;
  for (TextLine* line : numbered) {
    const auto width = line->text.find_first_not_of(' ', line->text.find(' '));
    line->text.erase(0, width);
    line->indent += width;
  }
}

void append_page(std::span<const TextLine> page, std::vector<TextLine>& lines) {
  std::vector<Row> rows;
  for (const TextLine& line : page) rows.push_back(cells_of(line));
  const auto gutter = find_gutter(rows);
  if (!gutter) return void(lines.insert(lines.end(), page.begin(), page.end()));
  remove_margin_numbers(rows);
  for (const bool is_right : {false, true}) {
    const std::size_t first = lines.size();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      TextLine line{.number = page[i].number, .starts_page = lines.size() == first};
      for (const Cell& cell : rows[i]) {
        if ((cell.place >= *gutter) != is_right) continue;
        if (line.text.empty()) line.indent = cell.place;
        line.text.append(line.text.empty() ? "" : " ").append(cell.text);
      }
      if (!line.text.empty()) lines.push_back(std::move(line));
    }
  }
}

}  // namespace

void unfold_columns(std::vector<TextLine>& lines) {
  std::vector<TextLine> unfolded;
  for (auto begin = lines.begin(); begin != lines.end();) {
    const auto end =
        std::find_if(begin + 1, lines.end(), [](const TextLine& line) { return line.starts_page; });
    append_page({begin, end}, unfolded);
    begin = end;
  }
  remove_left_margin(unfolded);
  lines = std::move(unfolded);
}

}  // namespace citedex
