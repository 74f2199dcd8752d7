// The reviewers of submissions as JSON, as a sheet and in words.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/protocol/reply_json.h"
#include "corpus/readers/submissions.h"
#include "search/reviewers/report.h"

namespace citedex {

/// Builds the request. `option` looks up the values of `limit` and `conflict-years`. Without a limit, a sheet
/// lists the whole committee. Throws UsageError.
ReviewRequest review_request(Submissions submissions, std::vector<ListedPerson> committee, bool is_sheet,
                             const std::function<std::optional<std::string>(std::string_view)>& option);

/// Reads submissions from uploaded files. Throws UsageError.
Submissions sent_submissions(const std::vector<SentFile>& files);

void write_json(const JsonStream& stream, const ReviewReport& report);

/// CSV for HotCRP's bulk assignment: a preference or a conflict for each reviewer of each submission.
std::string hotcrp_sheet(const ReviewReport& report);

/// "joint paper with Wen Tarn (conf/toy/Tarn24, 2024)"
std::string conflict_text(const Conflict& conflict);

/// Warnings about committee lines that were not resolved with certainty, and about submissions that could not
/// be fully assessed.
std::vector<std::string> review_remarks(const ReviewReport& report);

}  // namespace citedex
