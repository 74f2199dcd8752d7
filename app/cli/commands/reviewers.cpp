#include "app/cli/reports/reviewers.h"

#include "app/cli/commands/all.h"
#include "app/cli/common/requests.h"
#include "app/cli/terminal/messages.h"
#include "app/protocol/review_report.h"
#include "corpus/readers/submissions.h"

namespace citedex {
namespace {

void run_reviewers(const Invocation& invocation, Output& output) {
  Searcher searcher(invocation.index);
  const auto list = invocation.value("committee");
  auto committee = list ? read_people_file(*list) : std::vector<ListedPerson>();
  const ReviewRequest request =
      review_request(read_submissions(invocation.operands), std::move(committee), invocation.format == "csv",
                     [&](std::string_view name) { return invocation.value(name); });
  for (const Diagnostic& notice : request.submissions.notices) print_diagnostic(notice, "note", Style::Faint);
  const ReviewReport report = searcher.reviewers(request);
  if (invocation.format == "json") return write_json(json_stream(output), report);
  for (const std::string& remark : review_remarks(report)) print_note(remark);
  if (invocation.format == "text") return print_reviewers(output, report);
  if (!std::ranges::all_of(report.submissions,
                           [](const ReviewedSubmission& one) { return is_number(one.id); }))
    print_note(
        "HotCRP needs its own number of each paper: give it in a column ID, or name the PDF paper12.pdf");
  output.buffer() += hotcrp_sheet(report);
}

}  // namespace

Command reviewers_command() {
  return {
      .name = "reviewers",
      .summary = "Rank reviewers for submissions, with their papers and conflicts",
      .operands = {Arity::OneOrMore, "SUBMISSIONS", "PDFs, a table of titles and abstracts, or a folder"},
      .options = {{"committee", "FILE", "A list of people; without it, people from the index are proposed"},
                  {"limit", "N", "Reviewers for each submission (10, all members in CSV; 0 is all)"},
                  {"conflict-years", "N", "Years back in which a joint paper is a conflict (4; 0 is any)"}},
      .makes_sheet = true,
      .examples = {{"paper.pdf", "Who could review this"},
                   {"papers.csv --committee pc.csv --format csv > hotcrp.csv",
                    "Preferences and conflicts for HotCRP"}},
      .run = run_reviewers,
  };
}

}  // namespace citedex
