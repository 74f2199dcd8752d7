// The request and the report of a search for reviewers.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/record/submission.h"
#include "search/reply.h"

namespace citedex {

struct ReviewRequest {
  Submissions submissions;
  std::vector<ListedPerson> committee;  ///< If it is empty, people from the index are proposed.
  std::size_t limit = 10;               ///< Reviewers for each submission. 0: all.
  std::size_t conflict_years = 4;       ///< How many years back a joint paper is a conflict. 0: any.
};

struct Conflict {
  std::string author;
  std::string reason;  ///< "author", "joint paper" or "affiliation".
  std::string detail;  ///< The paper or the affiliation.
};

struct Reviewer {
  std::string id;  ///< Empty if the committee's line matches nobody for certain.
  std::string name;
  const ListLine* line = nullptr;  ///< Points into the report's `committee`.
  double score = 0;                ///< From 0 to 1.
  std::vector<DocId> papers;       ///< Their closest works, the closest first.
  std::vector<Conflict> conflicts;
};

struct ReviewedSubmission {
  std::string id;
  std::string title;
  bool has_authors = false;
  std::vector<Reviewer> reviewers;       ///< Best first.
  std::vector<Reviewer> more_conflicts;  ///< The members past the limit who have a conflict.
};

struct ShownWork {
  std::string id;
  std::string title;
  int year = 0;
};

/// It cannot be copied, since reviewers point into `committee`.
struct ReviewReport {
  ReviewReport() = default;
  ReviewReport(ReviewReport&&) = default;
  ReviewReport& operator=(ReviewReport&&) = default;

  std::vector<ReviewedSubmission> submissions;
  std::vector<ListLine> committee;
  std::vector<Diagnostic> skipped;
  std::unordered_map<DocId, ShownWork> works;  ///< The details of the works in every Reviewer::papers.
};

}  // namespace citedex
