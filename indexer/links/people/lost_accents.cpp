#include "indexer/links/people/lost_accents.h"

#include <algorithm>
#include <vector>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

/// The names, in all segments, that are spelt alike but for accents.
struct AccentSpellings {
  SoleIdentity person;  ///< The person with the accented spellings.
  std::vector<std::uint32_t> accented;
  std::vector<std::uint32_t> bare;
};

/// The co-authors on the live works of some names, and whether dblp has any of those works.
struct Coauthorship {
  tsl::robin_set<Identity> coauthors;
  bool is_in_dblp = false;

  Coauthorship(const Draft& draft, std::span<const std::uint32_t> names) {
    for (const auto name : names) {
      const auto [segment, local] = draft.segments.place(&Extent::names, name);
      for (const auto work : segment->name_works[local]) {
        if (draft.deleted_works[segment.base.works + work]) continue;
        is_in_dblp = is_in_dblp || segment->rows[work].has_dblp_key;
        for (const auto other : segment->credits[work]) {
          const NameLabel label = unpack_name(segment->names[other]);
          if (other != local) coauthors.insert(Identities::of_bare_name(label.name, ""));
        }
      }
    }
  }
};

bool are_one_person(const Draft& draft, Identity bare_name, const AccentSpellings& spellings) {
  const Coauthorship ours(draft, spellings.bare);
  const Coauthorship theirs(draft, spellings.accented);
  // Two spellings in one byline are two people.
  if ((ours.is_in_dblp && theirs.is_in_dblp) || ours.coauthors.contains(bare_name)) return false;
  return std::ranges::any_of(ours.coauthors, [&](Identity one) { return theirs.coauthors.contains(one); });
}

}  // namespace

void join_lost_accents(const Draft& draft, const Identities& identities, std::span<const std::uint32_t> names,
                       std::span<Identity> identity_of) {
  tsl::robin_map<Identity, AccentSpellings> by_bare_name;
  for (const auto name : names) {
    const NameLabel label = draft.segments.name(name);
    if (is_ascii(label.name) || !label.homonym.empty()) continue;
    const Identity bare = Identities::of_bare_name(label.name, "");
    if (bare == Identities::of_name(label.name, "")) continue;
    AccentSpellings& spellings = by_bare_name[bare];
    spellings.person.add(identity_of[name]);
    spellings.accented.push_back(name);
  }
  for (const auto name : names) {
    auto found = by_bare_name.find(identity_of[name]);
    if (found != by_bare_name.end() && identities.is_unclaimed(draft.segments.name(name)))
      found.value().bare.push_back(name);
  }
  for (const auto& [bare_name, spellings] : by_bare_name) {
    if (spellings.bare.empty() || !spellings.person.is_set() || !are_one_person(draft, bare_name, spellings))
      continue;
    for (const auto name : spellings.bare) identity_of[name] = spellings.person.value_or(bare_name);
  }
}

}  // namespace citedex
