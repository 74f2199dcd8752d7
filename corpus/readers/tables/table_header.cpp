#include "corpus/readers/tables/table_header.h"

#include <algorithm>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/readers/common/label_key.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/fields/columns.h"

namespace citedex {
namespace {

/// Excel's "sep=;" on the first line names the delimiter.
std::string_view delimiters_after(std::string_view first_line) {
  constexpr std::string_view mark = "sep=";
  if (first_line.starts_with('"')) first_line.remove_prefix(1);
  const bool is_named = first_line.size() > mark.size() && starts_with_ignoring_case(first_line, mark);
  return is_named ? first_line.substr(mark.size(), 1) : usual_delimiters;
}

TableHeader header_of(std::vector<std::string> headings) {
  TableHeader header;
  header.headings = std::move(headings);
  const auto has = [&](std::string_view key) {
    return std::ranges::any_of(header.headings, [&](const auto& text) { return label_key(text) == key; });
  };
  header.has_wos_tags = has("ti") && (has("au") || has("py") || has("ut"));
  if (header.has_wos_tags || has("authorsprimary") || has("itemtype") || has("utuniquewosid"))
    header.names = NameListStyle::Semicolons;
  if (has("itemtitle")) header.names = NameListStyle::RunTogether;
  for (const std::string_view heading : header.headings) {
    // A heading may go on to explain itself: "Paper type: C=conference paper".
    std::string_view name = heading.substr(0, heading.find(':'));
    // EBSCO and library catalogues use these headings for keywords.
    if (is_one_of_words(label_key(name), " subjects subjectterms subjectheadings ")) name = "keywords";
    header.labels.push_back(find_label(header.has_wos_tags ? wos_tags() : named_columns(), name));
  }
  return header;
}

TableHeader header_from(std::string_view line, char delimiter) {
  auto header = header_of(split_row(line, {.delimiter = delimiter}));
  header.syntax = {delimiter, !header.has_wos_tags || delimiter != '\t' || contains(line, "\"")};
  return header;
}

std::ptrdiff_t known_columns(const TableHeader& header) {
  return std::ranges::count_if(header.labels, [](const Label* label) { return label != nullptr; });
}

bool is_bare_title(std::string_view heading) { return equals_ignoring_case(heading, "title"); }

void keep_likelier(std::optional<TableHeader>& best, TableHeader header, std::size_t lines_above) {
  header.lines_above = lines_above;
  const auto known = known_columns(header);
  // One known heading is too little to go by, unless it is the bare word at the very top.
  const bool is_likely =
      known > 1 || (lines_above == 0 && std::ranges::any_of(header.headings, is_bare_title));
  if (is_likely && header.has_titles() && (!best || known > known_columns(*best))) best = std::move(header);
}

/// Split at its commas, a JSON object shows keys that look like headings.
bool is_json(std::string_view line) { return line.starts_with("{\""); }

/// Lines of prose may have equally many commas by chance.
bool is_prose(std::string_view heading) {
  constexpr std::size_t max_words = 4;
  return split(heading, " ").size() > max_words || heading.ends_with('.');
}

std::optional<TableHeader> evenly_split(const std::vector<std::string_view>& lines) {
  if (lines.size() < 2) return std::nullopt;
  for (const char delimiter : usual_delimiters) {
    auto header = header_from(lines[0], delimiter);
    // A byline has a space after each comma, and none of its names is a known heading.
    const bool is_punctuated =
        delimiter != '\t' && delimiter != '|' && known_columns(header) == 0 &&
        (contains(lines[0], std::string{delimiter, ' '}) || lines[0].ends_with(delimiter));
    if (is_punctuated || std::ranges::any_of(header.headings, is_prose)) continue;
    const auto width = header.headings.size();
    if (width > 1 && split_row(lines[1], header.syntax).size() == width && !header.has_titles())
      return header;
  }
  return std::nullopt;
}

}  // namespace

bool TableHeader::has_titles() const {
  return std::ranges::any_of(
      labels, [](const Label* label) { return label != nullptr && label->member == &Record::title; });
}

std::optional<TableHeader> find_table_header(std::string_view head) {
  const auto lines = opening_lines(head);
  if (lines.empty()) return std::nullopt;
  std::optional<TableHeader> best;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (is_json(lines[i])) continue;
    for (const char delimiter : delimiters_after(lines[0]))
      keep_likelier(best, header_from(untrimmed(lines[i], head), delimiter), i);
  }
  return best ? best : evenly_split(lines);
}

std::optional<TableHeader> find_table_header(std::span<const TableRow> rows) {
  std::optional<TableHeader> best;
  for (std::size_t i = 0; i < rows.size(); ++i) keep_likelier(best, header_of(rows[i].cells), i);
  return best;
}

}  // namespace citedex
