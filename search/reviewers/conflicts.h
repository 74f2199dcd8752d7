// Conflicts of interest. A missed one is worse than a false one, so a name counts for everybody whom it fits.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "search/people/authors.h"
#include "search/people/person.h"
#include "search/plan/engine.h"
#include "search/reviewers/report.h"

namespace citedex {

struct Affiliation {
  std::string text;
  std::string institution;  ///< Folded, with a space after each word.
};

/// A reviewer or an author.
struct Party {
  std::string name;
  std::string name_key;          ///< The name's folded words, sorted.
  std::vector<PersonId> people;  ///< Everybody whom the name may mean, sorted.
  std::vector<Affiliation> affiliations;
};

/// The party gets the given affiliation, and those that the index has for `people`.
Party make_party(const Generation& generation, std::string name, std::vector<PersonId> people,
                 const std::string& affiliation);

/// The newest joint work with each co-author. A work with no year counts as the newest.
using JointWorks = std::unordered_map<PersonId, DocId>;

JointWorks joint_works_of(const Generation& generation, const Party& party);

/// Finds the conflicts with one submission.
class ConflictFinder {
 public:
  /// `engine` must outlive it. `years` is ReviewRequest::conflict_years.
  ConflictFinder(Engine& engine, const Submission& submission, std::size_t years);

  std::vector<Conflict> conflicts_of(const Party& reviewer, const JointWorks& joint) const;

 private:
  std::optional<DocId> recent_work_with(const Party& author, const JointWorks& joint) const;
  std::string cited(DocId doc) const;

  Engine& engine_;
  std::vector<Party> authors_;
  JointWorks same_title_;  ///< The authors of a work that has the submission's title, such as its preprint.
  std::int64_t first_year_ = 0;
};

}  // namespace citedex
