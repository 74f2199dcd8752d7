// From a name as someone types it to people.
#pragma once

#include <string_view>
#include <vector>

#include "search/people/person.h"

namespace citedex {

/// Whether somebody with `works` is so much better known than a namesake as to be the one who is meant.
bool outweighs(std::uint32_t works, std::uint32_t other_works);

/// Whether the person's entry gives `place` as an affiliation, in more words or in fewer.
bool is_affiliated(const Generation& generation, PersonId person, std::string_view place);

/// For a name and then words of an affiliation that dblp gives for it: "Wei Wang Fudan". In order.
std::vector<PersonId> people_affiliated(const Generation& generation, std::string_view typed);

/// The people that `author:` selects, in order: the one with this id, pid or ORCID, or all with a name that
/// holds what was typed (name_holds). A homonym number means that person alone. If nobody or only stubs
/// hold the name, it also means those whose name differs by a nickname or a middle name. Failing all these,
/// people_affiliated().
std::vector<PersonId> people_named(const Generation& generation, std::string_view typed);

struct PersonCandidate {
  PersonId person;
  bool is_exact;  ///< By an identifier, or the whole name up to case, accents, order and hyphens.
};

/// The people that `typed` may mean: exact matches by their number of works, then the rest of
/// people_named(), then a few near spellings. Failing all these, a few with the same family name.
/// A well-known person goes before a stub of a few records that may be theirs.
std::vector<PersonCandidate> people_like(const Generation& generation, std::string_view typed);

/// The best known few of the people whose whole name `query` is, in any of its forms. It is quick to find
/// none.
Counts people_called(const Generation& generation, std::string_view query);

/// Up to five names that the index holds and `typed` may well be a misspelling of, likeliest first.
std::vector<std::string> respellings_of(const Generation& generation, std::string_view typed);

/// As people_named(), but one word is a family name if anybody has it as such.
std::vector<PersonId> people_cited_as(const Generation& generation, std::string_view name);

}  // namespace citedex
