#include "app/protocol/review_report.h"

#include <cmath>
#include <map>

#include "app/protocol/name_report.h"
#include "app/protocol/parameters.h"
#include "app/protocol/wording.h"
#include "corpus/writers/common/json_writer.h"
#include "corpus/writers/csv.h"

namespace citedex {
namespace {

void write_reviewers(JsonWriter& json, std::string_view name, const std::vector<Reviewer>& reviewers,
                     const ReviewReport& report) {
  json.key(name).begin_array();
  for (const Reviewer& reviewer : reviewers) {
    json.begin_object().member("id", reviewer.id).member("name", reviewer.name);
    if (reviewer.line != nullptr) json.member("line", reviewer.line->listed.line);
    json.member("score", reviewer.score).key("papers").begin_array();
    for (const DocId doc : reviewer.papers) json.value(report.works.at(doc).id);
    json.end_array().key("conflicts").begin_array();
    for (const auto& [author, reason, detail] : reviewer.conflicts) {
      json.begin_object().member("author", author).member("reason", reason).known_member("detail", detail);
      json.end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
}

void write_shown_works(JsonWriter& json, const ReviewReport& report) {
  std::map<std::string_view, const ShownWork*> by_id;
  for (const auto& [doc, work] : report.works) by_id.emplace(work.id, &work);
  json.key("works").begin_array();
  for (const auto& [id, work] : by_id) {
    json.begin_object().member("id", id).member("title", work->title);
    if (work->year != 0) json.member("year", work->year);
    json.end_object();
  }
  json.end_array();
}

// HotCRP identifies a committee member by email address, or else by the name in its own records.
void append_assignment(std::string& out, const std::string& paper, const Reviewer& reviewer,
                       const ReviewReport& report) {
  const ListLine* line = reviewer.line;
  const bool has_conflict = !reviewer.conflicts.empty();
  const bool is_named =
      line != nullptr && !line->listed.name.empty() && !contains_any(line->listed.name, {":", "/", "000"});
  const std::string doubt = line == nullptr || line->status == ListStatus::Found ? "" : verdict_text(*line);
  const std::string evidence =
      has_conflict ? join(reviewer.conflicts, "; ", conflict_text)
                   : join(reviewer.papers, "; ", [&](DocId doc) { return report.works.at(doc).id; });
  append_csv_cells(
      out, {paper, has_conflict ? "conflict" : "preference", line != nullptr ? line->listed.email : "",
            is_named ? line->listed.name : reviewer.name,
            has_conflict ? "" : std::to_string(std::lround(100 * reviewer.score)), reviewer.id,
            join({evidence, doubt}, "; ")});
}

template <typename Holds>
void remark_on(const ReviewReport& report, std::string_view remark, Holds holds,
               std::vector<std::string>& remarks) {
  constexpr std::size_t most_named = 10;
  std::vector<std::string> ids;
  for (const ReviewedSubmission& submission : report.submissions) {
    if (holds(submission)) ids.push_back(submission.id);
  }
  if (ids.empty()) return;
  const std::size_t named = std::min(ids.size(), most_named);
  remarks.push_back(join({std::string(remark) + ": " + join(std::span(ids).first(named), ", "),
                          unless_zero(ids.size() - named, "more")},
                         " and "));
}

}  // namespace

ReviewRequest review_request(Submissions submissions, std::vector<ListedPerson> committee, bool is_sheet,
                             const std::function<std::optional<std::string>(std::string_view)>& option) {
  ReviewRequest request{std::move(submissions), std::move(committee)};
  if (is_sheet && !request.committee.empty()) request.limit = 0;
  if (const auto limit = option("limit")) request.limit = parse_count("limit", *limit);
  if (const auto years = option("conflict-years"))
    request.conflict_years = parse_count("conflict-years", *years);
  return request;
}

Submissions sent_submissions(const std::vector<SentFile>& files) try {
  return parse_submissions(files);
} catch (const Error& fault) {
  throw UsageError(fault.what(), fault.hint());
}

void write_json(const JsonStream& stream, const ReviewReport& report) {
  JsonWriter json(stream.buffer);
  json.begin_object().key("submissions").begin_array();
  for (const ReviewedSubmission& submission : report.submissions) {
    json.begin_object().member("id", submission.id).member("title", submission.title);
    json.member("has_authors", submission.has_authors);
    write_reviewers(json, "reviewers", submission.reviewers, report);
    if (!submission.more_conflicts.empty())
      write_reviewers(json, "more_conflicts", submission.more_conflicts, report);
    json.end_object();
    stream.flush();
  }
  json.end_array();
  write_shown_works(json, report);
  write_list_lines(json, report.committee);
  json.known_member("hints", review_remarks(report));
  json.end_object();
  stream.buffer += '\n';
}

std::string hotcrp_sheet(const ReviewReport& report) {
  std::string out;
  append_csv_cells(out, {"paper", "action", "email", "name", "preference", "person_id", "evidence"});
  for (const ReviewedSubmission& submission : report.submissions) {
    for (const Reviewer& one : submission.reviewers) append_assignment(out, submission.id, one, report);
    for (const Reviewer& one : submission.more_conflicts) append_assignment(out, submission.id, one, report);
  }
  return out;
}

std::string conflict_text(const Conflict& conflict) {
  const std::string text = conflict.reason == "author" ? "author " + conflict.author
                                                       : conflict.reason + " with " + conflict.author;
  return conflict.detail.empty() ? text : text + " (" + conflict.detail + ")";
}

std::vector<std::string> review_remarks(const ReviewReport& report) {
  std::vector<std::string> remarks = list_remarks(report.committee);
  for (const Diagnostic& skip : report.skipped) remarks.push_back("skipped " + to_string(skip));
  remark_on(
      report, "no authors are given, so conflicts may be missed",
      [](const ReviewedSubmission& one) { return !one.has_authors; }, remarks);
  remark_on(
      report, "nobody has written on the subject",
      [](const ReviewedSubmission& one) { return one.reviewers.empty() || one.reviewers.front().score == 0; },
      remarks);
  return remarks;
}

}  // namespace citedex
