// From a name as someone types it to people.
#pragma once

#include <string_view>
#include <vector>

#include "search/people/person.h"

namespace citedex {

/// The people that `author:` selects: the one with this id, or all with a name that holds the typed words.
std::vector<PersonId> people_named(const Generation& generation, std::string_view typed);

struct PersonCandidate {
  PersonId person;
  bool is_exact;
};

/// The people that `typed` may mean, likeliest first.
std::vector<PersonCandidate> people_like(const Generation& generation, std::string_view typed);

/// A few names that the index holds and `typed` may be a misspelling of, likeliest first.
std::vector<std::string> respellings_of(const Generation& generation, std::string_view typed);

}  // namespace citedex
