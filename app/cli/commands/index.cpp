#include <fmt/format.h>

#include <chrono>
#include <climits>

#include "app/cli/commands/all.h"
#include "app/cli/common/indexing.h"
#include "app/cli/common/requests.h"
#include "app/cli/views/summary.h"
#include "app/protocol/parameters.h"
#include "corpus/readers/formats.h"

namespace citedex {
namespace {

UpdateRequest make_update_request(const Invocation& invocation) {
  std::optional<unsigned> shards;
  if (const auto given = invocation.value("shards"))
    shards = static_cast<unsigned>(std::min<std::size_t>(parse_count("shards", *given), UINT_MAX));
  return {.paths = invocation.operands,
          .format = lower_ascii(invocation.value("from").value_or("")),
          .encoding = invocation.value("encoding").value_or(""),
          .replace = invocation.has("replace"),
          .enrich = invocation.has("enrich"),
          .threads = chosen_threads(invocation),
          .shards = shards,
          .sync = invocation.has("sync"),
          .force = invocation.has("force")};
}

void run_index(const Invocation& invocation, Output& output) {
  const auto start = std::chrono::steady_clock::now();
  const UpdateReply reply = update_and_report(invocation, make_update_request(invocation));
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  if (invocation.format == "json") {
    write_json(json_stream(output), reply);
  } else {
    print_update(output, invocation.index, reply, elapsed.count());
  }
}

std::string format_list() {
  std::string text = "Formats, plain or compressed:\n";
  for (const auto& format : formats()) text += fmt::format("  {:<24}{}\n", format.name, format.description);
  return text +
         "\nA bad record is skipped and reported. If a whole input is bad, the index stays as it was.\n";
}

}  // namespace

Command index_command() {
  return {
      .name = "index",
      .summary = "Create the index, or add to it and update it",
      .operands = {Arity::OneOrMore, "PATH", "Files, folders, or - for standard input"},
      .options = {{"replace", "", "Start afresh instead of adding"},
                  {"sync", "", "Also take out what has left these files and folders"},
                  {"force", "", "Drop entries even if they are many, or may not be gone for good"},
                  {"enrich", "", "Only complete the records that are there; add none"},
                  {"from", "FORMAT", "The inputs' format (else told by their content)", input_format_names()},
                  {"encoding", "NAME", "The inputs' encoding (else as they declare, else UTF-8)"},
                  threads_option(),
                  {"shards", "N", "Also write N Xapian databases for other machines to serve (0: none)"},
                  verbose_option()},
      .notes = format_list(),
      .examples = {{"papers/ thesis.bib", "Add a folder and a file"},
                   {"--sync library.bib", "Follow the file's deletions too"},
                   {"--enrich scopus.csv", "Give known records their abstracts and keywords"},
                   {"--replace --encoding latin1 - < old.bib", "Start afresh from standard input"}},
      .run = run_index,
  };
}

}  // namespace citedex
