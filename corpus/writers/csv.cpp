#include "corpus/writers/csv.h"

#include <vector>

#include "analysis/ascii.h"
#include "corpus/cleaning/text.h"
#include "corpus/writers/names.h"

namespace citedex {
namespace {

void append_item(std::string& list, std::string_view item) {
  // The space keeps a backslash from escaping the separator.
  if (!list.empty()) list += list.ends_with('\\') ? " ; " : "; ";
  for (const char c : item) {
    if (c == ';') list += '\\';
    list += c;
  }
}

/// Each column's name, and its cell for `record`.
std::vector<NamedText> cells_of(const Record& record) {
  std::vector<NamedText> cells;
  for (const auto& field : text_fields) {
    cells.push_back({std::string(field.name), record.*field.member});
    if (field.member != &Record::title) continue;
    for (const auto& people : contributor_fields) {
      cells.push_back({std::string(people.name), {}});
      for (const auto& person : record.*people.member) append_item(cells.back().text, family_first(person));
    }
    cells.push_back({"year", record.year == 0 ? "" : std::to_string(record.year)});
  }
  for (const auto& field : list_fields) {
    cells.push_back({std::string(field.name), {}});
    for (const auto& item : record.*field.member) append_item(cells.back().text, item);
  }
  return cells;
}

void append_cell(std::string& out, std::string text) {
  tidy_text(text);
  // Where the decimal sign is a comma, spreadsheets part cells at a semicolon.
  const bool is_quoted = text.find_first_of(",;\"") != std::string::npos;
  if (is_quoted) out += '"';
  if (!text.empty() && contains("=+-@'", text.substr(0, 1))) out += '\'';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  if (is_quoted) out += '"';
}

void append_line(std::string& out, const Record& record, std::string NamedText::*part) {
  for (auto& cell : cells_of(record)) {
    append_cell(out, std::move(cell.*part));
    out += ',';
  }
  out.back() = '\n';
}

}  // namespace

void append_csv_header(std::string& out) {
  out += "\uFEFF";
  append_line(out, {}, &NamedText::name);
}

void append_csv_row(std::string& out, const Record& record) { append_line(out, record, &NamedText::text); }

}  // namespace citedex
