#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/common/export.h"
#include "app/cli/common/requests.h"
#include "app/protocol/name_report.h"

namespace citedex {
namespace {

void print_list(Output& output, const std::vector<ListLine>& lines) {
  for (const ListLine& line : lines) {
    output.print(Line(fmt::format("line {}: ", line.listed.line), Style::Faint),
                 Line(verdict_text(line), line.taken_for.empty() ? Style::Warning : Style::Plain));
  }
}

void identify_list(const Invocation& invocation, const std::string& path, Output& output) {
  if (!invocation.operands.empty()) throw UsageError("--batch takes its names from the file alone");
  if (is_export(invocation.format) && invocation.format != "csv") {
    throw UsageError(fmt::format("--batch answers as text, json or csv, not as {}", invocation.format),
                     "for the people's records, use: citedex search --people FILE");
  }
  const auto list = read_people_file(path);
  const auto lines = Searcher(invocation.index).identify_listed(list);
  if (invocation.format == "json") {
    write_json(json_stream(output), lines);
  } else if (invocation.format == "csv") {
    output.buffer() += list_sheet(lines);
  } else {
    print_list(output, lines);
  }
}

void run_author(const Invocation& invocation, Output& output) {
  if (const auto path = invocation.value("batch")) return identify_list(invocation, *path, output);
  if (invocation.operands.empty()) throw UsageError("author needs a NAME, or --batch FILE");
  answer_lookup(invocation, &Searcher::authors, output);
}

}  // namespace

Command author_command() {
  auto options = lookup_options();
  options.push_back({"batch", "FILE", "Say whom each line of a list of people means"});
  return {
      .name = "author",
      .summary = "Show who a name may mean, and their profile",
      .operands = {Arity::Any, "NAME", "A name, a person's id, a dblp pid or an ORCID"},
      .options = options,
      .lists_records = true,
      .examples = {{"Katherine Yelick", "Years, venues, co-authors and newest records"},
                   {"catalyurek", "Part of a name will do, and accents are ignored"},
                   {"Wei Wang 0001", "One of several namesakes, by dblp's number"},
                   {"Da Zheng --format jsonl", "Export a person's records"},
                   {"--batch pc.csv --format csv", "A sheet of ids, to correct and use as the list"}},
      .run = run_author,
  };
}

}  // namespace citedex
