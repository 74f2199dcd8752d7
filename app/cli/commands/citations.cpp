// The three commands that follow the citation graph from one work or several.
#include <span>

#include <fmt/format.h>
#include "app/cli/commands/all.h"
#include "app/cli/common/query_arguments.h"
#include "app/cli/common/requests.h"
#include "app/cli/terminal/messages.h"

namespace citedex {
namespace {

// An operand such as paper.bib counts as a file even if it is missing, so that the error says "no such file".
bool names_file(const Searcher& searcher, const std::string& operand) {
  if (searcher.is_id(operand) || searcher.has(operand)) return false;
  std::error_code unused;
  return operand == "-" || std::filesystem::exists(operand, unused) || operand.ends_with(".bib") ||
         operand.ends_with(".tex") || operand.ends_with(".pdf");
}

template <Field direction>
void run_citations(const Invocation& invocation, Output& output) {
  Request request = make_request(invocation, "");
  Searcher searcher(invocation.index);
  Origin origin{direction, {invocation.operands.front()}};
  std::vector<std::string> words;
  if (direction == Field::Related && names_file(searcher, origin.ids.front())) {
    const Manuscript manuscript = read_manuscript(origin.ids.front());
    for (const auto& notice : manuscript.bibliography.notices) print_note(notice.message);
    for (const auto& skip : manuscript.bibliography.skipped)
      print_diagnostic(skip, "skipped", Style::Warning);
    words.assign(invocation.operands.begin() + 1, invocation.operands.end());
    request.query = join_query(words);
    return answer_search(invocation, searcher, request, output, Origin{direction, {}, &manuscript});
  }
  for (const std::string& operand : std::span(invocation.operands).subspan(1)) {
    const bool is_id = searcher.is_id(operand);
    if (!is_id && searcher.has(operand))
      print_note(fmt::format("'{0}' is taken as a word; for the record with that id, write id:{0}", operand));
    (is_id ? origin.ids : words).push_back(operand);
  }
  request.query = join_query(words);
  answer_search(invocation, searcher, request, output, origin);
}

template <Field direction>
Command following(const char* name, const char* summary, const std::vector<Example>& examples) {
  return {
      .name = name,
      .summary = summary,
      .operands = {Arity::OneThenQuery, "ID",
                   "A record's id or any of its identifiers; there may be several"},
      .options = search_options(),
      .lists_records = true,
      .notes =
          "With several ids, the works that are tied to the most come first. Other words narrow the "
          "list;\nsee 'citedex search --help'.\n",
      .examples = examples,
      .run = run_citations<direction>,
  };
}

}  // namespace

Command cited_by_command() {
  return following<Field::Cites>("cited-by", "List the works that cite one",
                                 {{"journals/cacm/Codd70 --facet year --all-years", "Its citations per year"},
                                  {"journals/cacm/Codd70 normal form", "Those that hold both words"},
                                  {"journals/cacm/Codd70 conf/ifip/Codd74", "Snowball from two papers"}});
}

Command refs_command() {
  return following<Field::CitedBy>(
      "refs", "List the works that one cites",
      {{"conf/sigmod/SelingerACLP79", "Those that are not in the index are shown as text"},
       {"conf/sigmod/SelingerACLP79 --format bibtex", "Its bibliography"}});
}

Command related_command() {
  Command command = following<Field::Related>(
      "related", "List what to read next, for some works, a bibliography or a paper",
      {{"journals/cacm/Codd70", "Closest first"},
       {"paper.tex --year 2022..", "Recent work that the paper does not cite yet"},
       {"journals/cacm/Codd70 --limit 50 --format graphml", "The citations among the closest 50"}});
  command.operands.help = "One or more ids or identifiers, or a file that check reads";
  command.notes =
      "For ids, it lists the works that are cited with them or cite what they cite. For a file, or with\n"
      "--topic, it also goes by words. Other words narrow the list; see 'citedex search --help'.\n";
  return command;
}

}  // namespace citedex
