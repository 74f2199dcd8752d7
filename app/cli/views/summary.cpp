#include "app/cli/views/summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/text/join.h"
#include "app/cli/views/counts.h"
#include "app/cli/views/details.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

constexpr std::size_t sources_listed = 20;

std::string link_coverage(const IndexSummary& summary) {
  if (summary.linked_records == 0) return {};
  return fmt::format("{} ({} citing, {} cited)", counted(summary.linked_records, "record"),
                     grouped(summary.citing_records), grouped(summary.cited_records));
}

/// Prints the sources whose count in `member` is not zero, largest first.
void print_sources(Output& output, std::string_view heading, const IndexSummary& summary,
                   std::uint64_t SourceSummary::*member) {
  Counts sources;
  for (const auto& source : summary.sources) {
    if (source.*member == 0) continue;
    sources.push_back({fmt::format("{} ({})", source.path, source.format), source.*member});
  }
  const std::size_t in_all = sources.size();
  std::ranges::stable_sort(sources, std::greater{}, &Count::count);
  sources.resize(std::min(in_all, sources_listed));
  if (in_all != 0) print_counts(output, heading, sources, in_all);
}

void print_deleted_entries(Output& output, const IndexSummary& index) {
  std::uint64_t entries = 0;
  std::vector<std::string> paths;
  for (const SourceSummary& source : index.sources) {
    if (!source.deleted_from) continue;
    entries += source.records;
    paths.push_back('"' + source.path + '"');
  }
  if (entries == 0) return;
  constexpr std::size_t named = 3;
  const std::size_t more = paths.size() - std::min(paths.size(), named);
  paths.resize(paths.size() - more);
  output.print(Line(fmt::format(
      "{} kept as {}{}. index --sync drops deleted entries.",
      counted(entries, "entry that has left its file is", "entries that have left their files are"),
      join(paths, ", "), more == 0 ? "" : " and " + counted(more, "more source"))));
}

}  // namespace

void print_summary(Output& output, const std::filesystem::path& folder, const IndexSummary& summary) {
  output.print(Line(folder.string(), Style::Strong));
  Details details;
  details.add("records", grouped(summary.records));
  details.add("people", grouped(summary.people));
  details.add("venues", grouped(summary.venues));
  details.add("citations", grouped(summary.citations));
  details.add("linked", link_coverage(summary));
  details.add("unresolved", unless_zero(summary.unresolved, "with an end that is not in the index"));
  details.add("preprints", unless_zero(summary.preprints_linked, "linked to a published version"));
  details.add("years", year_span(summary.first_year, summary.last_year));
  details.add("dblp", summary.dblp_snapshot);
  details.add("size", size_text(static_cast<double>(summary.bytes)));
  details.add("shards", summary.shards == 0 ? "" : grouped(summary.shards));
  details.add("generation", fmt::format("{}, in format {}", summary.generation, summary.format_version));
  details.print(output);
  print_sources(output, "Sources", summary, &SourceSummary::records);
  print_sources(output, "Sources of links", summary, &SourceSummary::links);
}

void print_update(Output& output, const std::filesystem::path& folder, const UpdateReply& reply,
                  double seconds) {
  std::string read = counted(reply.read, "record");
  if (reply.person_entries != 0)
    read += " and " + counted(reply.person_entries, "person's page", "people's pages");
  if (reply.links != 0) read += " and " + counted(reply.links, "link");
  const std::string outcomes =
      join({unless_zero(reply.added, "added"), unless_zero(reply.updated, "updated"),
            unless_zero(reply.merged, "merged"), unless_zero(reply.unchanged, "unchanged"),
            unless_zero(reply.dropped, "dropped"), unless_zero(reply.set_aside, "set aside"),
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
  output.print(Line(fmt::format("The index in {} holds {} ({}).", folder.string(), contents,
                                size_text(static_cast<double>(index.bytes)))));
  print_deleted_entries(output, index);
  const std::string links = join(
      {link_coverage(index), index.preprints_linked != 0
                                 ? counted(index.preprints_linked, "preprint") + " to a published version"
                                 : ""},
      "; ");
  if (!links.empty()) output.print(Line("Linked: " + links + "."));
  if (index.unresolved != 0) {
    output.print(Line(counted(index.unresolved, "reference waits", "references wait") +
                      " for a work that is not in the index."));
  }
}

void print_snapshot_update(Output& output, const std::filesystem::path& folder, const SnapshotReply& reply,
                           double seconds) {
  const std::string& snapshot = reply.update.index.dblp_snapshot;
  if (reply.changed) {
    print_update(output, folder, reply.update, seconds);
    output.print(Line(fmt::format("Its snapshot of dblp is now {}.", snapshot)));
  } else {
    output.print(
        Line(fmt::format("Nothing to do: the index in {} has dblp of {}.", folder.string(), snapshot)));
  }
  if (!reply.kept.empty()) output.print(Line("The dump is kept as " + reply.kept));
}

}  // namespace citedex
