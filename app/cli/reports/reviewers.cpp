#include "app/cli/reports/reviewers.h"

#include <fmt/format.h>

#include "app/cli/views/results.h"
#include "app/protocol/review_report.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

void print_reviewer(Output& output, const Line& label, const Reviewer& reviewer, const ReviewReport& report) {
  const Line margin = Line().pad_to(label.width());
  const std::string details = reviewer.id.empty() && reviewer.line != nullptr
                                  ? std::string(name_of(reviewer.line->status))
                                  : fmt::format("{:.2f} · {}", reviewer.score, reviewer.id);
  output.print(label, Line(reviewer.name, Style::Accent).add(" · " + details, Style::Faint));
  for (const Conflict& conflict : reviewer.conflicts)
    output.print(margin, Line("Conflict: " + conflict_text(conflict), Style::Failure));
  for (const DocId doc : reviewer.papers) {
    const ShownWork& work = report.works.at(doc);
    output.print(
        margin,
        Line(work.title).add(" · " + join({year_span(work.year, work.year), work.id}, " · "), Style::Faint));
  }
}

}  // namespace

void print_reviewers(Output& output, const ReviewReport& report) {
  for (const ReviewedSubmission& submission : report.submissions) {
    if (&submission != &report.submissions.front()) output.print();
    output.print(Line(submission.id + "  ", Style::Faint), Line(submission.title, Style::Strong));
    const std::size_t last = submission.reviewers.size();
    for (std::size_t i = 0; i < last; ++i)
      print_reviewer(output, Line("  ").add(rank_label(i + 1, last)), submission.reviewers[i], report);
    for (const Reviewer& other : submission.more_conflicts)
      print_reviewer(output, Line("  …").pad_to(2 + rank_label(last, last).width()), other, report);
  }
}

}  // namespace citedex
