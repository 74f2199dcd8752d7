#include "app/cli/reports/duplicates.h"

#include <fmt/format.h>

#include "analysis/text/join.h"
#include "app/cli/views/counts.h"
#include "app/protocol/wording.h"
#include "corpus/record/duplicates_sheet.h"
#include "corpus/writers/csv.h"

namespace citedex {
namespace {

std::string year_text(const Record& record) { return record.year == 0 ? "" : std::to_string(record.year); }

std::string file_name_of(const std::string& path) { return std::filesystem::path(path).filename(); }

void print_described(Output& output, const std::string& name, const Record& record) {
  const std::string place = join({record.venue, year_text(record), record.pages}, ", ");
  output.print(Line("  "),
               Line(name, Style::Accent).add("  " + record.title + "  ").add(place, Style::Faint));
}

}  // namespace

void print_duplicates(Output& output, const Duplicates& duplicates, Searcher& searcher) {
  for (const MergedWork& work : duplicates.merged) {
    output.print(Line("Merged into " + work.id, Style::Strong));
    for (const auto& [source, record, reason] : work.entries) {
      print_described(output, join({file_name_of(source), record.id}, " "), record);
      if (!reason.empty()) output.print(Line("    "), Line(reason, Style::Faint));
    }
    output.print();
  }
  for (const LikelyDuplicate& pair : duplicates.likely) {
    output.print(Line("Not merged: ", Style::Warning).add(pair.reason));
    for (const DocId doc : pair.works) {
      const Record record = searcher.record(doc);
      print_described(output, fmt::format("{} ({})", record.id, join(record.sources, ", ", file_name_of)),
                      record);
    }
    output.print();
  }
  output.print(Line(fmt::format("{}, less {}, make {}.", counted(duplicates.entries, "entry", "entries"),
                                counted(duplicates.entries - duplicates.records, "duplicate"),
                                counted(duplicates.records, "record")),
                    Style::Strong));
  if (!duplicates.likely.empty())
    output.print(Line(counted(duplicates.likely.size(), "more pair", "more pairs") +
                      " may be duplicates too: settle them with --same, --different or --decisions."));
  if (!duplicates.entries_by_source.empty())
    print_counts(output, "Entries by file", duplicates.entries_by_source);
}

void write_duplicates_sheet(Output& output, const Duplicates& duplicates, Searcher& searcher) {
  output.buffer() += fmt::format("\uFEFF{},decision\n", duplicates_sheet_header);
  std::size_t group = 0;
  const auto add_row = [&](std::string_view status, const std::string& id, const SourceEntry& entry) {
    const Record& record = entry.record;
    append_csv_cells(output.buffer(),
                     {std::to_string(group), status, id, entry.source, record.id, record.title,
                      join(byline_of(record), "; ", &Contributor::name), year_text(record), record.venue,
                      record.pages, record.doi, entry.reason, ""});
    output.flush_if_full();
  };
  for (const MergedWork& work : duplicates.merged) {
    ++group;
    for (const SourceEntry& entry : work.entries)
      add_row(&entry == work.entries.data() ? "kept" : "merged", work.id, entry);
  }
  for (const LikelyDuplicate& pair : duplicates.likely) {
    ++group;
    for (const DocId doc : pair.works) {
      const Record record = searcher.record(doc);
      add_row("likely", record.id, {join(record.sources, "; "), record, pair.reason});
    }
  }
}

}  // namespace citedex
