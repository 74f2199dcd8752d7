// Matches the lines of a list of people to people in the index.
#pragma once

#include <span>
#include <vector>

#include "search/people/person.h"
#include "search/reply.h"

namespace citedex {

struct ListedMatch {
  ListStatus status = ListStatus::Unknown;
  std::vector<PersonId>
      people;  ///< Empty if Ambiguous or Unknown. Several only if the line gives several ids.
  std::vector<PersonId> others;  ///< Other candidates, likeliest first. If Ambiguous, all who fit.
};

/// An identifier that the index knows decides. Otherwise the name does, and the affiliation chooses among
/// namesakes.
ListedMatch match_listed(const Generation& generation, const ListedPerson& listed);

/// Converts a match to its form in a reply.
ListLine describe_listed(const Generation& generation, const ListedPerson& listed, const ListedMatch& match);

}  // namespace citedex
