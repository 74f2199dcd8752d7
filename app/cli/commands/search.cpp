#include <fmt/format.h>

#include "app/cli/commands/all.h"
#include "app/cli/common/batch.h"
#include "app/cli/common/query_arguments.h"
#include "app/cli/common/requests.h"
#include "app/protocol/count_sheet.h"

namespace citedex {
namespace {

std::string query_language() {
  std::string text = "Queries:\n";
  const auto add = [&](std::string_view typed, std::string_view meaning) {
    text += fmt::format("  {:<24}{}\n", typed, meaning);
  };
  add("gpu scheduling", "Every word, in any field; case and accents are ignored");
  add("\"deep learning\"", "A phrase");
  add("hetero*", "A prefix");
  add("a OR b, a | b", "Either");
  add("NOT a, -a", "Without");
  add("(a OR b) c", "A group");
  for (const auto& info : field_table) add(info.example, info.help);
  return text + "\nA filter option that is repeated matches either value.\n";
}

void run_search(const Invocation& invocation, Output& output) {
  const auto batch = invocation.value("batch");
  if (!batch) {
    const Request request = make_request(invocation, join_query(invocation.operands));
    Searcher searcher(invocation.index);
    answer_search(invocation, searcher, request, output);
  } else if (!invocation.operands.empty()) {
    throw UsageError("--batch takes its queries from the file alone",
                     "use options such as --year to filter them all");
  } else if (invocation.has("format") && !invocation.format.starts_with("json")) {
    throw UsageError(fmt::format("--batch answers in JSON, not in {}", invocation.format));
  } else {
    Request request = apply_options(invocation);
    require_shown(request, "json");
    Searcher searcher(invocation.index);
    locate_sources(request, searcher.summary());
    answer_batch(*batch, request, searcher, output);
  }
}

}  // namespace

Command search_command() {
  auto options = search_options();
  options.push_back({"batch", "FILE", "A query a line (- is standard input), a JSON reply a line"});
  return {
      .name = "search",
      .summary = "Find records, best first",
      .operands = {Arity::Query, "QUERY", "What to look for; none means every record"},
      .options = options,
      .lists_records = true,
      .notes = query_language(),
      .examples = {{"gpu scheduling --year 2020..", "Recent work that holds both words"},
                   {"'\"graph neural\" -survey' --facet year,venue", "A phrase, counted by year and venue"},
                   {"--author 'Da Zheng' --sort year", "One name's records, newest first"},
                   {"gpu --count-by venue,year --format csv", "A table of counts"},
                   {"--venue conf/cgo --format jsonl > cgo.jsonl", "Export every record of a venue"}},
      .run = run_search,
  };
}

}  // namespace citedex
