// The reviewers of submissions as JSON, as a sheet and in words.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/protocol/reply_json.h"
#include "corpus/readers/submissions.h"
#include "search/reviewers/report.h"

namespace citedex {

/// The request with the options `limit` and `conflict-years`, whose values `option` gives. A sheet has the
/// whole committee unless there is a limit. Throws UsageError.
ReviewRequest review_request(Submissions submissions, std::vector<ListedPerson> committee, bool is_sheet,
                             const std::function<std::optional<std::string>(std::string_view)>& option);

/// Reads submissions that were sent as content. Throws UsageError.
Submissions sent_submissions(const std::vector<SentFile>& files);

void write_json(const JsonStream& stream, const ReviewReport& report);

/// CSV for HotCRP's bulk assignment: a preference or a conflict for each reviewer of each submission.
std::string hotcrp_sheet(const ReviewReport& report);

/// "joint paper with Wen Tarn (conf/toy/Tarn24, 2024)"
std::string conflict_text(const Conflict& conflict);

/// What the reader must know: doubtful lines of the committee, and submissions that could not be judged in
/// full.
std::vector<std::string> review_remarks(const ReviewReport& report);

}  // namespace citedex
