// What an index knows of one person, who goes by the global number of their main name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "indexer/schema/generation.h"
#include "search/matching/matcher.h"

namespace citedex {

using PersonId = std::uint32_t;

/// The global numbers of all their names, the main one first.
std::vector<std::uint32_t> names_of(const Generation& generation, PersonId person);

std::optional<PersonEntry> entry_of(const Generation& generation, PersonId person);

/// The id that users see, which outlasts generations: "dblp:PID", "orcid:ORCID" or "name:Wen_Tarn_0001".
std::string public_id(const Generation& generation, PersonId person);

/// The live works of any of `people`, unscored.
Matches works_of(const Generation& generation, std::span<const PersonId> people);

/// Calls `visit` with each person of a work once, in the order of the byline.
template <typename Visit>
void for_each_person(const Links& links, const PlacedSegment& segment, std::uint32_t work, Visit&& visit) {
  const auto names = segment->credits[work];
  const auto person_at = [&](std::size_t place) {
    return links.name_people[segment.base.names + names[place]];
  };
  // A filter of one bit a person spares almost every search back through the byline.
  std::uint64_t seen = 0;
  for (std::size_t place = 0; place < names.size(); ++place) {
    const PersonId person = person_at(place);
    const std::uint64_t bit = std::uint64_t{1} << (person % 64);
    std::size_t earlier = (seen & bit) == 0 ? place : 0;
    while (earlier < place && person_at(earlier) != person) ++earlier;
    seen |= bit;
    if (earlier == place) visit(person);
  }
}

}  // namespace citedex
