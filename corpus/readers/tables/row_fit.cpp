#include "corpus/readers/tables/row_fit.h"

#include <algorithm>
#include "analysis/text/ascii.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/work_types.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

bool has_year_in_place(const TableHeader& header, const TableRow& row) {
  for (std::size_t i = 0; i < header.labels.size(); ++i) {
    if (header.labels[i] != nullptr && header.labels[i]->role == Role::Year)
      return parse_date(row.cells[i]).year != 0;
  }
  return false;
}

/// Whether each cell stands under its heading. Spare empty cells may come from a closing delimiter, but
/// also from a stray one that shifted the row, so they need further evidence.
bool fits(const TableHeader& header, const TableRow& row) {
  const auto width = header.headings.size();
  if (row.cells.size() <= width) return row.cells.size() >= filled_width(header.headings);
  return filled_width(row.cells) <= width && (!header.syntax.has_quoting || has_year_in_place(header, row));
}

/// Whether the cell is plainly what the column should hold.
bool confirms(const Label* label, const std::string& cell) {
  if (label == nullptr) return false;
  if (label->role == Role::Year) return cell.size() == 4 && is_number(cell);
  if (label->role == Role::Type) return !bibtex_type_of(cell).empty();
  if (label->role == Role::Urls) return cell.starts_with("http");
  return (label->role == Role::Identifier || label->member == &Record::doi) && parse_identifier(cell);
}

/// Whether the heading ends in a number, like "Funding Text 1". Scopus gives a row as many such cells as it
/// needs, whatever the header has.
bool is_numbered(std::string_view heading) {
  const auto space = heading.rfind(' ');
  return space != npos && is_number(heading.substr(space + 1));
}

/// Whether the cell is a database's own id, in an identifier column. A row that ends in a DOI or a link was
/// truncated there.
bool is_closing_id(const Label* label, const std::string& cell) {
  if (label == nullptr || label->role != Role::Identifier) return false;
  const auto identifier = parse_identifier(cell);
  return identifier && !identifier->starts_with("doi:") &&
         (!cell.starts_with("http") || identifier->starts_with("openalex:"));
}

/// Places the cells by counting from both ends, if the row's last cell is the identifier that belongs there.
RowFit fit_from_ends(const TableHeader& header, std::vector<std::string>& cells) {
  const auto& labels = header.labels;
  const auto width = filled_width(header.headings);
  const auto count = filled_width(cells);
  const auto from_end = [&](std::size_t column) -> std::string& { return cells[column + count - width]; };
  if (count == 0 || width == 0 || !is_closing_id(labels[width - 1], from_end(width - 1))) return RowFit::None;
  // The columns before `left` are counted from the start, and those from `right` on from the end.
  std::size_t left = 0;
  std::size_t right = 0;
  for (std::size_t i = 0; i + 1 < width; ++i) {
    if (labels[i] != nullptr || !is_numbered(header.headings[i])) continue;
    if (right != i || i == 0) left = i;
    right = i + 1;
  }
  const bool has_numbered = right != 0;
  if (!has_numbered) {
    for (std::size_t i = 0; i + 1 < std::min(width, count); ++i) {
      if (confirms(labels[i], cells[i]) && labels[i]->role != Role::Type) left = i + 1;
    }
    right = width - 1;
    for (std::size_t i = right; count > width && i-- > left;) {
      if (confirms(labels[i], from_end(i))) right = i;
    }
  }
  if (left == 0 || left + (width - right) > count) return RowFit::None;
  std::vector<std::string> placed(width);
  for (std::size_t i = 0; i < left; ++i) placed[i] = std::move(cells[i]);
  for (std::size_t i = right; i < width; ++i) placed[i] = std::move(from_end(i));
  cells = std::move(placed);
  return has_numbered ? RowFit::Whole : RowFit::Ends;
}

}  // namespace

RowFit fit_row(const TableHeader& header, TableRow& row) {
  const auto fit = fits(header, row) ? RowFit::Whole : fit_from_ends(header, row.cells);
  if (fit != RowFit::None) row.cells.resize(header.headings.size());
  return fit;
}

}  // namespace citedex
