// Finds the people that a typed name may mean.
#pragma once

#include <string_view>
#include <vector>

#include "search/people/person.h"

namespace citedex {

/// Whether somebody with `works` is so much better known than a namesake that they must be the one meant.
bool outweighs(std::uint32_t works, std::uint32_t other_works);

/// Whether the person's entry gives `place` as an affiliation, in more words or in fewer.
bool is_affiliated(const Generation& generation, PersonId person, std::string_view place);

/// The people, sorted, for a name followed by words of an affiliation that dblp lists: "Wei Wang Fudan".
std::vector<PersonId> people_affiliated(const Generation& generation, std::string_view typed);

/// The people that `author:` selects, sorted: the one with this id, pid or ORCID, or all with a name that
/// holds the typed one (name_contains). A homonym number selects that person alone. If nobody holds the name,
/// or only stubs with a few works do, people whose name differs by a nickname or a middle name are added.
/// Failing all these, it returns people_affiliated().
std::vector<PersonId> people_named(const Generation& generation, std::string_view typed);

struct PersonCandidate {
  PersonId person;
  bool is_exact;  ///< By an identifier, or the whole name up to case, accents, order and hyphens.
};

/// The people that `typed` may mean: exact matches by their number of works, then the rest of people_named(),
/// then a few near spellings. Failing all these, a few people with the same family name. A well-known person
/// precedes a stub whose few records may be theirs.
std::vector<PersonCandidate> people_like(const Generation& generation, std::string_view typed);

/// The few best known people whose whole name, in any form, is `query`. A query that is not a name returns
/// quickly.
Counts people_called(const Generation& generation, std::string_view query);

/// Up to five names that the index holds and `typed` may well be a misspelling of, likeliest first.
std::vector<std::string> respellings_of(const Generation& generation, std::string_view typed);

/// Like people_named(), but a single word is read as a family name if anybody has that family name.
std::vector<PersonId> people_cited_as(const Generation& generation, std::string_view name);

}  // namespace citedex
