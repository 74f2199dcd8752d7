#include "corpus/readers/tables/link_table.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <span>

#include "analysis/text/slices.h"
#include "corpus/input/screening.h"
#include "corpus/readers/common/label_key.h"
#include "corpus/readers/common/lines.h"
#include "corpus/readers/fields/identifier_cells.h"
#include "corpus/readers/tables/table_header.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

// Earlier stems are preferred.
constexpr auto citing_stems =
    std::to_array<std::string_view>({"citing", "citer", "from", "source", "src", ""});
constexpr auto cited_stems = std::to_array<std::string_view>(
    {"cited", "citee", "cites", "to", "target", "dst", "referenced", "references", "reference", "ref"});
constexpr auto nouns = std::to_array<std::string_view>(
    {"", "paper", "papers", "work", "works", "article", "publication", "entity", "node"});
constexpr auto id_words = std::to_array<std::string_view>({"doi", "dois", "omid", "id", "ids", "key", ""});

/// The column whose heading is a stem, a noun and a word for an id, as in "citing_paper_doi".
std::optional<std::size_t> find_column(const std::vector<std::string>& keys,
                                       std::span<const std::string_view> stems) {
  for (const auto stem : stems) {
    for (const auto id_word : id_words) {
      for (const auto noun : nouns) {
        const auto key = std::string(stem).append(noun).append(id_word);
        const auto found = std::ranges::find(keys, key);
        if (!key.empty() && found != keys.end()) return static_cast<std::size_t>(found - keys.begin());
      }
    }
  }
  return std::nullopt;
}

struct LinkHeader {
  TableSyntax syntax;
  std::size_t lines_above = 0;
  std::vector<std::string> keys;
  std::size_t citing = 0;
  std::size_t cited = 0;
};

std::optional<LinkHeader> find_link_header(std::string_view head) {
  const auto lines = opening_lines(head);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const char delimiter : usual_delimiters) {
      LinkHeader header{.syntax = {.delimiter = delimiter}, .lines_above = i};
      for (const auto& heading : split_row(untrimmed(lines[i], head), header.syntax))
        header.keys.push_back(label_key(heading));
      if (header.keys.size() < 2) continue;
      const auto citing = find_column(header.keys, citing_stems);
      const auto cited = find_column(header.keys, cited_stems);
      if (!citing || !cited) continue;
      header.citing = *citing;
      header.cited = *cited;
      return header;
    }
  }
  return std::nullopt;
}

/// Whether the other columns describe works. Such a table may well have an "ID" and a "Reference" column.
bool describes_works(const LinkHeader& header) {
  const auto& citing = header.keys[header.citing];
  if (citing.starts_with("cit")) return false;
  std::size_t others = 0;
  for (const auto& key : header.keys) {
    if (key.empty() || key == citing || contains_any(key, {"cit", "ref", "source", "target"})) continue;
    if (contains_any(key, {"title", "author"})) return true;
    ++others;
  }
  const bool names_an_end =
      citing.starts_with("from") || citing.starts_with("source") || citing.starts_with("src");
  return !names_an_end && others > 1;
}

/// Whether the cell clearly names a single work, and that work is of no interest.
bool is_of_no_interest(const WantedWorks& interests, std::string_view cell) {
  if (cell.empty() || contains(cell, ";")) return false;
  for (; !cell.empty(); cell = after(cell, " ")) {
    const std::string_view word = cell.substr(0, cell.find(' '));
    // Most OpenCitations rows have OMIDs, which need no cleaning.
    if (word.starts_with("omid:br/")) {
      if (interests.has_identifier(word)) return false;
    } else if (const auto identifier = parse_identifier(word);
               !identifier || interests.has_identifier(*identifier)) {
      return false;
    }
  }
  return true;
}

/// Why the row yields no link, or "".
std::string fault_of(const LinkHeader& header, const TableRow& row) {
  const auto width = header.keys.size();
  if (row.cells.size() <= std::max(header.citing, header.cited) || filled_width(row.cells) > width)
    return fmt::format("the row has {} cells, but the header has {}", row.cells.size(), width);
  return row.cells[header.citing].empty() ? "the row names no citing work" : "";
}

}  // namespace

bool recognizes_link_table(std::string_view head) {
  head = head.substr(0, table_header_reach);
  const auto header = find_link_header(head);
  if (!header || describes_works(*header)) return false;
  // With titles it is a table of works, which may list their references too.
  const auto works = find_table_header(head);
  return !works || !works->has_titles();
}

void read_link_table(Input& input, Sink& sink) {
  const auto header = find_link_header(input.peek(table_header_reach));
  if (!header) {
    throw NoBibliography(input.name(), "the table has no columns of citing and cited works",
                         "Give it the header row: citing,cited");
  }
  pass_filled_lines(input, header->lines_above + 1);
  if (std::ranges::count(header->keys, "citedpaperswithoutdoi") > 0) {
    sink.notice({input.name(), input.line_number(), "",
                 "the titles under citedPapersWithoutDOI are not read: a link needs an identifier"});
  }
  RowReader rows(input, header->syntax, header->keys.size(), sink);
  for (TableRow row; rows.read(row);) {
    if (auto fault = fault_of(*header, row); !fault.empty()) {
      sink.skip({input.name(), row.line, "", std::move(fault)});
      continue;
    }
    const auto& cited_cell = row.cells[header->cited];
    // Tables that were joined into one file repeat their header.
    if (!contains(cited_cell, "/") && label_key(cited_cell) == header->keys[header->cited]) continue;
    if (const WantedWorks* interests = sink.interests();
        interests != nullptr && is_of_no_interest(*interests, row.cells[header->citing]) &&
        is_of_no_interest(*interests, cited_cell)) {
      sink.add_link({});
      continue;
    }
    const auto citing = identifiers_of_work(row.cells[header->citing]);
    for (const auto cited : works_in_cell(cited_cell)) sink.add_link({citing, identifiers_of_work(cited)});
  }
}

}  // namespace citedex
