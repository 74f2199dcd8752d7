#include "search/people/person.h"

#include <algorithm>

#include "analysis/names/person_name.h"

namespace citedex {

std::vector<std::uint32_t> names_of(const Generation& generation, PersonId person) {
  std::vector<std::uint32_t> names = {person};
  for (const Pair& other : pairs_with_key(generation.globals().other_names, person))
    names.push_back(other.value);
  return names;
}

std::optional<PersonEntry> entry_of(const Generation& generation, PersonId person) {
  const auto entries = pairs_with_key(generation.globals().person_entries, person);
  if (entries.empty()) return std::nullopt;
  return generation.segments().person_entry(entries.front().value);
}

std::string public_id(const Generation& generation, PersonId person) {
  std::string id;
  assign_public_id(id, generation, person);
  return id;
}

void assign_public_id(std::string& id, const Generation& generation, PersonId person) {
  const auto assign = [&](std::string_view scheme, std::string_view value) {
    id.clear();
    id.append(scheme).append(value);
  };
  const Segments& segments = generation.segments();
  if (const auto entries = pairs_with_key(generation.globals().person_entries, person); !entries.empty()) {
    const auto [segment, row] = segments.place(&Extent::authorities, entries.front().value);
    return assign("dblp:", authority_pid(segment->authorities[row]));
  }
  const NameLabel main = segments.name(person);
  if (!main.pid.empty()) return assign("dblp:", main.pid);
  std::string_view orcid = main.orcid;
  for (const Pair& other : pairs_with_key(generation.globals().other_names, person)) {
    const NameLabel label = segments.name(other.value);
    if (!label.pid.empty()) return assign("dblp:", label.pid);
    orcid = std::max(orcid, label.orcid);
  }
  if (!main.homonym.empty()) {
    assign("name:", numbered_name(main.name, main.homonym));
  } else if (orcid.empty()) {
    assign("name:", main.name);
  } else {
    return assign("orcid:", orcid);
  }
  for (char& letter : id) letter = letter == ' ' ? '_' : letter;
}

Count person_count(const Generation& generation, PersonId person) {
  const NameLabel label = generation.segments().name(person);
  return {numbered_name(label.name, label.homonym), generation.globals().person_sizes[person],
          public_id(generation, person)};
}

Matches works_of(const Generation& generation, std::span<const PersonId> people) {
  Matches matches;
  for (const PersonId person : people) {
    for (const auto name : names_of(generation, person)) {
      const auto [segment, local] = generation.segments().place(&Extent::names, name);
      for (const auto work : segment->name_works[local]) {
        const DocId doc = segment.base.works + work;
        if (!generation.globals().deleted_works[doc]) matches.push_back({doc, 0});
      }
    }
  }
  std::ranges::sort(matches, {}, &Match::doc);
  matches.erase(std::unique(matches.begin(), matches.end()), matches.end());
  return matches;
}

}  // namespace citedex
