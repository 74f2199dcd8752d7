#include <fmt/core.h>

#include <algorithm>

#include "app/cli/batch.h"
#include "app/cli/commands/all.h"
#include "app/cli/requests.h"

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

bool is_query_syntax(std::string_view word) {
  return word == "OR" || word == "AND" || word == "NOT" || word.front() == '-' ||
         word.find_first_of("\"()|:*") != std::string_view::npos;
}

/// Puts back the quotes that a shell took from `author:"Da Zheng"`. An argument that stands alone may
/// just as well be a whole query, such as 'author:zheng gpu', so then it must be capitalised as a name is.
std::string requoted(const std::string& argument, bool stands_alone) {
  const std::size_t colon = argument.find(':');
  if (colon == std::string::npos) return argument;
  const std::size_t start = argument.front() == '-' ? 1 : 0;
  const auto field = field_named(argument.substr(start, colon - start));
  if (!field || *field == Field::Year || field_info(*field).weight == 0) return argument;

  const std::string value = argument.substr(colon + 1);
  const auto words = split(value, " ");
  if (words.size() < 2 || value.front() == ' ' || std::ranges::any_of(words, is_query_syntax))
    return argument;
  const bool ends_in_year = is_number(words.back()) && words.back().front() != '0';
  if (stands_alone && (is_lower(words.front().front()) || is_lower(words.back().front()) || ends_in_year)) {
    return argument;
  }
  return fmt::format("{}\"{}\"", argument.substr(0, colon + 1), value);
}

std::string join_query(const std::vector<std::string>& arguments) {
  std::string query;
  for (const auto& argument : arguments) {
    query.append(query.empty() ? "" : " ").append(requoted(argument, arguments.size() == 1));
  }
  return query;
}

void run(const Invocation& invocation, Output& output) {
  const auto batch = invocation.value("batch");
  if (!batch) {
    answer_search(invocation, make_request(invocation, join_query(invocation.operands)), output);
  } else if (!invocation.operands.empty()) {
    throw UsageError("--batch takes its queries from the file alone",
                     "use options such as --year to filter them all");
  } else if (invocation.has("format") && !invocation.format.starts_with("json")) {
    throw UsageError(fmt::format("--batch answers in JSON, not in {}", invocation.format));
  } else {
    const Request request = apply_options(invocation);
    Searcher searcher(invocation.index);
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
                   {"--venue conf/cgo --format jsonl > cgo.jsonl", "Export every record of a venue"}},
      .run = run,
  };
}

}  // namespace citedex
