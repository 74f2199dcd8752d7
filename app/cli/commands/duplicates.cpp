#include "app/cli/reports/duplicates.h"

#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/common/decision_sheet.h"
#include "app/cli/common/indexing.h"
#include "app/cli/common/query_arguments.h"
#include "app/cli/common/requests.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

std::vector<JudgedPair> judged_pairs(const Invocation& invocation) {
  const auto& ids = invocation.operands;
  const auto sheet = invocation.value("decisions");
  const auto settings = std::ranges::count_if(invocation.options, [](const OptionValue& option) {
    return option.name != "index" && option.name != "format";
  });
  if (settings != 1 || invocation.format == "csv" || (sheet && !ids.empty())) {
    throw UsageError(
        "give one of --same ID ID, --different ID ID and --decisions FILE, with no query, filter or CSV",
        "for example: citedex duplicates --same smith2020 9123456");
  }
  if (sheet) return read_decision_sheet(*sheet);
  if (ids.size() < 2)
    throw UsageError("--same and --different take two ids or more",
                     "for example: citedex duplicates --same smith2020 9123456");
  std::vector<JudgedPair> pairs;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    for (std::size_t j = i + 1; j < ids.size(); ++j) {
      if (ids[i] == ids[j]) {
        throw UsageError(ids[i] + " is given twice",
                         "To part entries that share a key, mark their rows in the CSV of duplicates.");
      }
      pairs.push_back({{.id = ids[i]}, {.id = ids[j]}, invocation.has("same")});
    }
  }
  return pairs;
}

void settle_pairs(const Invocation& invocation, Output& output) {
  const auto pairs = judged_pairs(invocation);
  const auto records = decide_pairs(invocation.index, pairs, note_printer()).records;
  const auto same = static_cast<std::size_t>(std::ranges::count(pairs, true, &JudgedPair::is_same));
  if (invocation.format == "json") {
    output.buffer() +=
        fmt::format("{{\"same\":{},\"different\":{},\"records\":{}}}\n", same, pairs.size() - same, records);
    return;
  }
  output.print(Line(fmt::format("Settled {}: {} the same, {} different. The index holds {}.",
                                counted(pairs.size(), "pair"), same, pairs.size() - same,
                                counted(records, "record"))));
}

void run_duplicates(const Invocation& invocation, Output& output) {
  if (invocation.has("same") || invocation.has("different") || invocation.has("decisions"))
    return settle_pairs(invocation, output);
  Searcher searcher(invocation.index);
  Request request = make_request(invocation, join_query(invocation.operands));
  locate_sources(request, searcher.summary());
  const Duplicates duplicates = searcher.duplicates(request);
  if (invocation.format == "json") return write_json(json_stream(output), duplicates, searcher);
  (invocation.format == "csv" ? write_duplicates_sheet : print_duplicates)(output, duplicates, searcher);
}

}  // namespace

Command duplicates_command() {
  auto options = search_options();
  std::erase_if(options,
                [](const Option& option) { return !field_named(option.name) && option.name != "main"; });
  options.insert(options.begin(),
                 {{"same", "", "Merge the records whose ids follow"},
                  {"different", "", "Keep those that follow apart, or part them if they were merged"},
                  {"decisions", "FILE",
                   "Settle the pairs marked same or different in this command's CSV, or its .xlsx"}});
  return {
      .name = "duplicates",
      .summary = "Show which entries were merged and why, and likely duplicates that were not",
      .operands = {Arity::Query, "QUERY", "Which records to look at; none means every record"},
      .options = options,
      .makes_sheet = true,
      .examples = {{"", "With the counts that a literature review reports"},
                   {"--source review/ --format csv > duplicates.csv", "A row for each entry, for one folder"},
                   {"--same smith2020 9123456", "Settle one pair"},
                   {"--decisions duplicates.csv", "Settle those marked in the column decision"}},
      .run = run_duplicates,
  };
}

}  // namespace citedex
