// Whom the lines of a list of people mean.
#pragma once

#include <span>
#include <vector>

#include "search/people/person.h"
#include "search/reply.h"

namespace citedex {

struct ListedMatch {
  ListStatus status = ListStatus::Unknown;
  std::vector<PersonId>
      people;  ///< Empty if it is Ambiguous or Unknown. Several only if the line has their ids.
  std::vector<PersonId> others;  ///< Who else it may mean, likeliest first. If it is Ambiguous: all who fit.
};

/// An identifier that the index knows decides. Otherwise the name does, and the affiliation chooses among
/// namesakes.
ListedMatch match_listed(const Generation& generation, const ListedPerson& listed);

/// The match as a reply gives it.
ListLine describe_listed(const Generation& generation, const ListedPerson& listed, const ListedMatch& match);

}  // namespace citedex
