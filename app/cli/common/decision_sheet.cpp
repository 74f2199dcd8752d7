#include "app/cli/common/decision_sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "analysis/text/ascii.h"
#include "corpus/input/archive.h"
#include "corpus/input/decode.h"
#include "corpus/input/files.h"
#include "corpus/input/screening.h"
#include "corpus/readers/sheets/sheet_rows.h"
#include "corpus/readers/sheets/strict_sink.h"
#include "corpus/readers/tables/table_header.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

constexpr auto decision_columns =
    std::to_array<std::string_view>({"group", "status", "id", "source", "key", "decision"});

struct MarkedRow {
  EntryName name;
  std::string decision;
};

/// Excel's plain CSV is in the system's code page.
std::string text_of_sheet(Input& file) {
  const std::string encoding = take_encoding(file, "");
  const std::string bytes = read_all(file);
  const std::string text = decode_leniently(bytes, encoding);
  const bool is_misread = contains(text, "\uFFFD") && encoding == "UTF-8" && !contains(bytes, "\uFFFD");
  return is_misread ? decode_leniently(bytes, "windows-1252") : text;
}

bool is_header(const std::vector<std::string>& cells) {
  return std::ranges::all_of(decision_columns, [&](std::string_view column) {
    return std::ranges::count(cells, column,
                              [](const std::string& cell) { return lower_ascii(trim(cell)); }) == 1;
  });
}

/// This function and the next return the header row and the rows after it, or nothing if there is no header.
std::vector<TableRow> rows_of_text(Input& file) {
  const std::string text = text_of_sheet(file);
  Input input = input_of(file.name(), text);
  for (std::string_view line; input.read_line(line);) {
    for (const char delimiter : usual_delimiters) {
      std::vector<TableRow> rows{{input.line_number(), split_row(line, {delimiter})}};
      if (!is_header(rows.front().cells)) continue;
      StrictSink refuser;
      RowReader reader(input, {delimiter}, rows.front().cells.size(), refuser);
      for (TableRow row; reader.read(row);) rows.push_back(row);
      return rows;
    }
  }
  return {};
}

std::vector<TableRow> rows_of_workbook(Input& file) {
  std::vector<TableRow> rows;
  std::size_t chosen = 0;
  StrictSink refuser;
  read_workbook_rows(file, refuser, [&](std::size_t sheet, TableRow& row) {
    if (rows.empty() ? !is_header(row.cells) : sheet != chosen) return;
    chosen = sheet;
    // Unlike in CSV, extra cells in a workbook cannot come from a stray comma. They are remarks, and are
    // dropped.
    if (!rows.empty()) row.cells.resize(rows.front().cells.size());
    rows.push_back(row);
  });
  return rows;
}

/// Returns the rows by their `group` column, since the user may have reordered them.
std::map<std::string, std::vector<MarkedRow>> read_marked_rows(Input& input) {
  constexpr std::size_t signature_size = 64;
  const bool is_workbook = is_office_document(input.peek(signature_size)) || is_archive(input);
  std::vector<TableRow> rows = is_workbook ? rows_of_workbook(input) : rows_of_text(input);
  if (rows.empty()) {
    throw Error(input.name() + " lacks one of the columns group, status, id, source, key and decision",
                "Make the sheet with: citedex duplicates --format csv");
  }
  std::vector<std::string> headings;
  for (const std::string& heading : rows.front().cells) headings.push_back(lower_ascii(trim(heading)));
  std::map<std::string, std::vector<MarkedRow>> groups;
  for (TableRow& row : std::span(rows).subspan(1)) {
    const std::string place = fmt::format("{}:{}", input.name(), row.line);
    if (filled_width(row.cells) > headings.size()) throw Error(place + ": more cells than the header has");
    row.cells.resize(headings.size());
    const auto cell = [&](std::string_view column) {
      const auto at = static_cast<std::size_t>(std::ranges::find(headings, column) - headings.begin());
      const std::string_view text = trim(row.cells[at]);
      // Remove the apostrophe that the export added to keep a spreadsheet from reading the cell as a formula.
      return std::string(text.substr(text.starts_with('\'') ? 1 : 0));
    };
    const std::string decision = lower_ascii(cell("decision"));
    if (!decision.empty() && decision != "same" && decision != "different")
      throw Error(
          fmt::format("{}: the decision '{}' is neither same nor different", place, cell("decision")));
    if (!decision.empty() && cell("group").empty()) throw Error(place + ": this row has no group");
    const std::string source = cell("status") == "likely" ? "" : cell("source");
    groups[cell("group")].push_back({{cell("id"), source, cell("key"), place}, decision});
  }
  return groups;
}

/// Adds the pairs of one group. A row marked "different" differs from every other row of the group.
void add_marked_pairs(const std::vector<MarkedRow>& rows, std::vector<JudgedPair>& pairs) {
  const MarkedRow& last = rows.back();
  if (std::ranges::all_of(rows, [](const MarkedRow& row) { return row.decision.empty(); })) return;
  if (rows.size() == 1) throw Error(last.name.place + ": the other row of this pair is missing");
  if (rows.size() == 2 && !last.decision.empty() && !rows[0].decision.empty() &&
      last.decision != rows[0].decision)
    throw Error(fmt::format("{}: this row contradicts {}", last.name.place, rows[0].name.place));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = i + 1; j < rows.size(); ++j) {
      const bool leads = rows[i].decision == "different" || rows[j].decision.empty();
      const MarkedRow& marked = rows[leads ? i : j];
      if (!marked.decision.empty())
        pairs.push_back({marked.name, rows[leads ? j : i].name, marked.decision == "same"});
    }
  }
}

}  // namespace

std::vector<JudgedPair> read_decision_sheet(const std::string& path) {
  Input input = open_file(path);
  std::vector<JudgedPair> pairs;
  for (const auto& [group, rows] : read_marked_rows(input)) add_marked_pairs(rows, pairs);
  if (pairs.empty())
    throw Error(input.name() + " has no marked pair", "Write same or different in the column decision.");
  return pairs;
}

}  // namespace citedex
