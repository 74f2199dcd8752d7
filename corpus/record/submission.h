#pragma once

#include <string>
#include <vector>

#include "corpus/record/error.h"
#include "corpus/record/record.h"

namespace citedex {

/// The `extra` field in which a reader stores a table row's number. clean() drops it, since it is not a
/// usable key, but conferences identify submissions by it.
inline constexpr std::string_view running_number_field = "running number";
/// The `extra` field for affiliations, repeated for each author in order. clean() drops it too.
inline constexpr std::string_view author_affiliation_field = "author affiliation";

struct SubmittedAuthor {
  Contributor person;
  std::string affiliation;
};

/// A paper that needs reviewers. It is confidential, and is only ever held in memory.
struct Submission {
  std::string id;  ///< Its number in the conference's system, if the input gives one.
  std::string title;
  std::string summary;  ///< Its keywords and abstract, or the opening of a PDF.
  std::vector<SubmittedAuthor> authors;
  int year = 0;
};

struct Submissions {
  std::vector<Submission> papers;
  std::vector<Diagnostic> skipped;
  std::vector<Diagnostic> notices;
};

}  // namespace citedex
