#include "corpus/writers/csv.h"

#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/cleaning/text.h"
#include "corpus/record/error.h"
#include "corpus/writers/common/names.h"

namespace citedex {
namespace {

/// Programs read the columns by position, so add new ones at the end.
constexpr std::string_view usual_csv_columns =
    "id type title authors editors year venue stream month volume number pages chapter edition series "
    "publisher school address isbn issn doi abstract note crossref publtype toc keywords urls identifiers "
    "sources withdrawn title_markup open_access other_streams cited_by track venue_name";
constexpr std::string_view usual_tsv_columns = "id year title authors venue_name";

void append_item(std::string& list, std::string_view item) {
  // The space keeps a backslash from escaping the separator.
  if (!list.empty()) list += list.ends_with('\\') ? " ; " : "; ";
  for (const char c : item) {
    if (c == ';') list += '\\';
    list += c;
  }
}

template <typename Item, typename Text>
SheetColumn list_column(std::string_view name, std::vector<Item> Record::*member, Text text) {
  return {name, [=](const Record& record) {
            std::string cell;
            for (const Item& item : record.*member) append_item(cell, std::invoke(text, item));
            return cell;
          }};
}

std::vector<SheetColumn> make_columns() {
  std::vector<SheetColumn> columns;
  for (const auto& field : text_fields) columns.push_back({field.name, field.member});
  for (const auto& field : contributor_fields) {
    columns.push_back(
        list_column(field.name, field.member, [](const Contributor& one) { return family_first(one); }));
  }
  for (const auto& field : list_fields)
    columns.push_back(list_column(field.name, field.member, std::identity()));
  columns.insert(
      columns.end(),
      {{"year", [](const Record& one) { return one.year == 0 ? "" : std::to_string(one.year); }},
       {"withdrawn", [](const Record& one) { return one.withdrawn ? "true" : ""; }},
       {"cited_by", [](const Record& one) { return one.cited_by ? std::to_string(*one.cited_by) : ""; }},
       {"track", &Record::track},
       {"venue_name", &Record::venue_name},
       {"venue_id", &Record::venue_id},
       list_column("author_ids", &Record::authors, &Contributor::id)});
  return columns;
}

const std::vector<SheetColumn>& all_columns() {
  static const std::vector<SheetColumn> columns = make_columns();
  return columns;
}

const SheetColumn* column_named(std::string_view name) {
  const auto found = std::ranges::find(all_columns(), lower_ascii(name), &SheetColumn::name);
  if (found == all_columns().end()) {
    throw UsageError("there is no column '" + std::string(name) + "'",
                     "The columns are " + join(sheet_column_names(), ", ") + ".");
  }
  return &*found;
}

void append_cell(std::string& out, Sheet sheet, std::string text) {
  tidy_text(text);
  // Semicolons are quoted too: in locales with a decimal comma, spreadsheets split cells at them.
  const bool is_quoted = sheet == Sheet::Csv && text.find_first_of(",;\"") != std::string::npos;
  if (is_quoted) out += '"';
  // A spreadsheet strips the opening quotes from a TSV cell, so look past them for a formula.
  const std::size_t first = sheet == Sheet::Tsv ? text.find_first_not_of('"') : 0;
  if (first < text.size() && contains("=+-@'", text.substr(first, 1))) out += '\'';
  for (const char c : text) out.append(is_quoted && c == '"' ? 2 : 1, c);
  if (is_quoted) out += '"';
}

}  // namespace

SheetColumns sheet_columns(Sheet sheet, std::span<const std::string> names) {
  SheetColumns columns;
  for (const std::string& name : names) columns.push_back(column_named(name));
  if (!columns.empty()) return columns;
  for (const auto name : split(sheet == Sheet::Csv ? usual_csv_columns : usual_tsv_columns, " "))
    columns.push_back(column_named(name));
  return columns;
}

std::vector<std::string> sheet_column_names() {
  std::vector<std::string> names;
  for (const SheetColumn& column : all_columns()) names.emplace_back(column.name);
  return names;
}

void append_sheet_header(std::string& out, Sheet sheet, std::vector<std::string> names) {
  if (sheet == Sheet::Tsv) return;
  out += "\uFEFF";
  append_sheet_row(out, sheet, std::move(names));
}

void append_sheet_row(std::string& out, Sheet sheet, std::vector<std::string> cells) {
  // CSV readers skip an empty line, so quote the empty cell.
  if (sheet == Sheet::Csv && cells.size() == 1 && cells.front().empty()) out += "\"\"";
  for (std::string& cell : cells) {
    append_cell(out, sheet, std::move(cell));
    out += sheet == Sheet::Csv ? ',' : '\t';
  }
  out.back() = '\n';
}

void append_csv_cells(std::string& out, std::initializer_list<std::string_view> cells) {
  append_sheet_row(out, Sheet::Csv, {cells.begin(), cells.end()});
}

}  // namespace citedex
