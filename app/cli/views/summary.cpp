#include "app/cli/views/summary.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/views/counts.h"
#include "app/cli/views/details.h"
#include "app/cli/views/wording.h"

namespace citedex {
namespace {

constexpr std::size_t sources_listed = 20;

std::string size_text(std::uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size >= 1e9) return fmt::format("{:.2f} GB", size / 1e9);
  if (size >= 1e6) return fmt::format("{:.1f} MB", size / 1e6);
  return fmt::format("{:.0f} kB", size / 1e3);
}

}  // namespace

void print_summary(Output& output, const std::filesystem::path& folder, const IndexSummary& summary) {
  output.print(Line(folder.string(), Style::Strong));
  Details details;
  details.add("records", grouped(summary.records));
  details.add("people", grouped(summary.people));
  details.add("venues", grouped(summary.venues));
  details.add("citations", grouped(summary.citations));
  details.add("years", year_span(summary.first_year, summary.last_year));
  details.add("size", size_text(summary.bytes));
  details.add("generation", fmt::format("{}, in format {}", summary.generation, summary.format_version));
  details.print(output);

  Counts sources;
  for (const auto& source : summary.sources) {
    sources.push_back({fmt::format("{} ({})", source.path, source.format), source.records});
  }
  std::ranges::stable_sort(sources, std::greater{}, &Count::count);
  sources.resize(std::min(sources.size(), sources_listed));
  print_counts(output, "Sources", sources, summary.sources.size());
}

void print_update(Output& output, const std::filesystem::path& folder, const UpdateReply& reply,
                  double seconds) {
  std::string read = counted(reply.read, "record");
  if (reply.person_entries != 0)
    read += " and " + counted(reply.person_entries, "person's page", "people's pages");
  const std::string outcomes =
      join({unless_zero(reply.added, "added"), unless_zero(reply.updated, "updated"),
            unless_zero(reply.merged, "merged"), unless_zero(reply.unchanged, "unchanged"),
            unless_zero(reply.left_out, "not in the index"), unless_zero(reply.repaired, "repaired")},
           ", ");
  Line line("Read " + read, Style::Strong);
  line.add(join({fmt::format(" in {:.1f} s", seconds), outcomes}, ": "));
  if (reply.skipped != 0) line.add("; ").add(unless_zero(reply.skipped, "skipped"), Style::Warning);
  output.print(line.add("."));

  const IndexSummary& index = reply.index;
  const std::string contents =
      join({counted(index.records, "record"), counted(index.people, "person", "people"),
            counted(index.venues, "venue"), index.citations != 0 ? counted(index.citations, "citation") : ""},
           ", ");
  output.print(
      Line(fmt::format("The index in {} holds {} ({}).", folder.string(), contents, size_text(index.bytes))));
}

}  // namespace citedex
