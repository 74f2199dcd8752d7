// Finds a table's header, and from it the table's syntax and the program that wrote it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <span>
#include "corpus/readers/fields/entry.h"
#include "corpus/readers/sheets/table_rows.h"

namespace citedex {

/// How much of a file is searched for its header.
inline constexpr std::size_t table_header_reach = 64 << 10;
inline constexpr std::string_view usual_delimiters = ",;\t|";

struct TableHeader {
  TableSyntax syntax;
  std::size_t lines_above = 0;  ///< Blank lines are not counted.
  std::vector<std::string> headings;
  std::vector<const Label*> labels;  ///< One for each heading; null for a column that is not read.
  NameListStyle names = NameListStyle::Free;
  bool has_wos_tags = false;

  bool has_titles() const;
};

/// Picks the opening line and the delimiter that give the most known headings. If no line has a title column,
/// it picks the first line, provided that the lines split evenly. Returns nothing if the text is not a table.
std::optional<TableHeader> find_table_header(std::string_view head);

/// Finds the header among the opening rows of a sheet. Returns nothing unless one has a title column.
std::optional<TableHeader> find_table_header(std::span<const TableRow> rows);

}  // namespace citedex
