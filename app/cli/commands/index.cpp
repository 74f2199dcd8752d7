#include <fmt/core.h>

#include <chrono>
#include <climits>

#include "app/allocator.h"
#include "app/cli/commands/all.h"
#include "app/cli/requests.h"
#include "app/cli/terminal/messages.h"
#include "app/cli/terminal/progress_bar.h"
#include "app/cli/views/summary.h"
#include "app/cli/views/wording.h"
#include "app/parameters.h"
#include "corpus/readers/formats.h"

namespace citedex {
namespace {

constexpr std::uint64_t repairs_listed = 5;
constexpr std::size_t max_threads = 1024;

UpdateRequest make_update_request(const Invocation& invocation) {
  const std::size_t threads = parse_count("threads", invocation.value("threads").value_or("0"));
  if (threads > max_threads) throw UsageError(fmt::format("threads cannot be more than {}", max_threads));
  std::optional<unsigned> shards;
  if (const auto given = invocation.value("shards"))
    shards = static_cast<unsigned>(std::min<std::size_t>(parse_count("shards", *given), UINT_MAX));
  return {.paths = invocation.operands,
          .format = lower_ascii(invocation.value("from").value_or("")),
          .encoding = invocation.value("encoding").value_or(""),
          .replace = invocation.has("replace"),
          .enrich = invocation.has("enrich"),
          .threads = static_cast<unsigned>(threads),
          .shards = shards};
}

UpdateReply update_and_report(const Invocation& invocation) {
  const bool verbose = invocation.has("verbose");
  std::uint64_t repairs = 0;
  ProgressBar progress;
  const UpdateListener listener{
      .on_progress = [&](auto... state) { progress.show(state...); },
      .on_skip =
          [&](const Diagnostic& skip) {
            progress.clear();
            print_diagnostic(skip, "skipped", Style::Warning);
          },
      .on_notice =
          [&](const Diagnostic& notice) {
            progress.clear();
            print_diagnostic(notice, "note", Style::Accent);
          },
      .on_repair =
          [&](const Diagnostic& repair) {
            if (++repairs > repairs_listed && !verbose) return;
            progress.clear();
            print_diagnostic(repair, "repaired", Style::Accent);
          },
  };
  UpdateReply reply = update_index(invocation.index, make_update_request(invocation), listener);
  progress.clear();
  if (repairs > repairs_listed && !verbose) {
    print_note(counted(repairs - repairs_listed, "more repair") + "; --verbose lists them all");
  }
  return reply;
}

void run(const Invocation& invocation, Output& output) {
  favour_speed_over_memory();
  const auto start = std::chrono::steady_clock::now();
  const UpdateReply reply = update_and_report(invocation);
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
                  {"enrich", "", "Only complete the records that are there; add none"},
                  {"from", "FORMAT", "The inputs' format (else told by their content)", input_format_names()},
                  {"encoding", "NAME", "The inputs' encoding (else as they declare, else UTF-8)"},
                  {"threads", "N", "Threads to use (one for each core)"},
                  {"shards", "N", "Also write N Xapian databases for other machines to serve (0: none)"},
                  {"verbose", "", "List every repair of damaged text"}},
      .notes = format_list(),
      .examples = {{"dblp.xml.gz", "The whole of dblp, as downloaded"},
                   {"papers/ thesis.bib", "Add a folder and a file"},
                   {"--enrich scopus.csv", "Give known records their abstracts and keywords"},
                   {"--replace --encoding latin1 - < old.bib", "Start afresh from standard input"}},
      .run = run,
  };
}

}  // namespace citedex
