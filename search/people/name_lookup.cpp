#include "search/people/name_lookup.h"

#include <algorithm>

#include "analysis/mojibake.h"
#include "analysis/person_name.h"
#include "analysis/tokens.h"

namespace citedex {
namespace {

std::vector<std::uint32_t> names_with_all(const Segment& segment, const std::vector<std::string>& words) {
  std::vector<std::uint32_t> names;
  for (const std::string& text : words) {
    const auto word = segment.find_word(text);
    if (!word) return {};
    const auto holders = segment.word_names[*word];
    if (&text == words.data()) names.assign(holders.begin(), holders.end());
    std::erase_if(names, [&](auto name) { return !std::ranges::binary_search(holders, name); });
  }
  return names;
}

}  // namespace

std::vector<PersonId> people_named(const Generation& generation, std::string_view typed) {
  const std::string repaired = repair_mojibake(typed, TextKind::Name).value_or(std::string(typed));
  std::string_view name = trim(repaired);
  const auto homonym = take_homonym_number(name);
  std::vector<PersonId> people;
  for (const PlacedSegment& segment : generation.segments()) {
    for (const auto local : names_with_all(*segment.tables, words_of(name))) {
      const PersonId person = generation.links().name_people[segment.base.names + local];
      if (person != no_number && (homonym.empty() || unpack_name(segment->names[local]).homonym == homonym)) {
        people.push_back(person);
      }
    }
  }
  std::ranges::sort(people);
  people.erase(std::unique(people.begin(), people.end()), people.end());
  return people;
}

std::vector<PersonCandidate> people_like(const Generation& generation, std::string_view typed) {
  auto people = people_named(generation, typed);
  std::ranges::stable_sort(people, std::greater(),
                           [&](PersonId person) { return generation.links().person_sizes[person]; });
  std::vector<PersonCandidate> candidates;
  for (const PersonId person : people) candidates.push_back({person, true});
  return candidates;
}

std::vector<std::string> respellings_of(const Generation& generation, std::string_view typed) {
  std::vector<std::string> names;
  for (const auto& candidate : people_like(generation, typed)) {
    if (names.size() < 5) names.emplace_back(generation.segments().name(candidate.person).name);
  }
  return names;
}

}  // namespace citedex
