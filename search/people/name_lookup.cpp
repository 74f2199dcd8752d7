#include "search/people/name_lookup.h"

#include <algorithm>
#include <tuple>

#include "analysis/names/name_match.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/edit_distance.h"
#include "analysis/text/join.h"
#include "analysis/text/sorted.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "search/people/institution.h"
#include "search/people/name_candidates.h"
#include "search/people/person_ids.h"
#include "search/people/typed_name.h"

namespace citedex {
namespace {

/// If this many people hold a name, no near spellings are sought.
constexpr std::size_t plenty_of_people = 20;
constexpr std::size_t max_near_people = 10;
constexpr std::size_t max_weak_people = 5;
constexpr std::size_t max_respellings = 5;
/// How much farther than the best candidate another may be, in the units of NameDistance::cost.
constexpr int cost_margin = 8;
/// This allows one typo and a missing initial, or a short form and a middle name.
constexpr int max_respelling_cost = 10;
constexpr std::uint32_t max_stub_works = 12;
constexpr std::uint32_t well_known_works = 10;
constexpr std::uint32_t times_stub_works = 6;

struct Found {
  PersonId person;
  std::uint32_t name;
  NameDistance distance;
  std::uint32_t works;
};

class Lookup {
 public:
  Lookup(const Generation& generation, std::string_view typed) : generation_(generation), typed_(typed) {}

  const TypedName& typed() const { return typed_; }

  /// The people with a name that holds the typed one, ranked.
  std::vector<Found> holders() const {
    std::vector<Found> found;
    for (const auto name : names_holding(generation_, typed_)) {
      const auto text = generation_.segments().name(name).name;
      // A single word is equally close to all longer names that hold it. They may be very many, so skip
      // comparing them.
      const bool is_one_of_many = typed_.parts.size() == 1 && contains(text, " ");
      constexpr NameDistance of_one_word{Likeness::Compatible, 1};
      const NameDistance distance = is_one_of_many ? of_one_word : distance_to(text);
      found.push_back(describe(name, distance.cost > 1 && is_family_name_of(text) ? of_one_word : distance));
    }
    rank(found);
    return found;
  }

  /// Other people whose names are worth showing after `holders`, ranked.
  std::vector<Found> others(const std::vector<Found>& holders) const {
    if (!typed_.homonym.empty() || holders.size() >= plenty_of_people) return {};
    if (typed_.parts.size() == 1 && !holders.empty()) return {};
    std::vector<Found> found;
    append_near(Reach::OnePartRight, found);
    const auto is_close = [](const Found& one) { return one.distance.likeness <= Likeness::Near; };
    if (holders.empty() && std::ranges::none_of(found, is_close)) append_near(Reach::NoPartRight, found);

    const bool only_weak = holders.empty() && std::ranges::none_of(found, is_close);
    std::erase_if(found, [&](const Found& one) {
      return (!only_weak && !is_close(one)) ||
             std::ranges::find(holders, one.person, &Found::person) != holders.end();
    });
    rank(found);
    if (found.empty()) return found;
    const int limit = (holders.empty() ? found : holders).front().distance.cost + cost_margin;
    std::erase_if(found, [&](const Found& one) { return one.distance.cost > limit; });
    found.resize(std::min(found.size(), only_weak ? max_weak_people : max_near_people));
    return found;
  }

  /// The people whose name differs from the typed one by a nickname or a middle name. Such bylines leave a
  /// stub beside the well-known person who is meant. `held_works` is the most works that any holder of the
  /// typed name has.
  std::vector<Found> familiar(std::uint32_t held_works) const {
    std::vector<Found> found;
    if (held_works > max_stub_works || typed_.parts.size() < 2 || !typed_.homonym.empty() ||
        typed_.parts[0].is_initial || typed_.parts.parts.back().is_prefix)
      return found;
    const GlobalTables& globals = generation_.globals();
    for (const PlacedSegment& segment : generation_.segments()) {
      for (const auto local : names_with_given_forms(*segment.tables, typed_.parts)) {
        const std::uint32_t name = segment.base.names + local;
        const PersonId person = globals.name_people[name];
        if (person == no_number || (held_works != 0 && !outweighs(globals.person_sizes[person], held_works)))
          continue;
        const NameDistance distance = distance_to(unpack_name(segment->names[local]).name);
        if (distance.likeness <= Likeness::Compatible && !distance.is_respelt && !distance.is_cut &&
            keeps_names(unpack_name(segment->names[local]).name))
          found.push_back(describe(name, distance));
      }
    }
    rank(found);
    return found;
  }

  /// If a stub is first, moves a well-known person with a compatible name to the front.
  void promote_well_known(std::vector<Found>& meant) const {
    if (meant.empty() || meant.front().works > max_stub_works || typed_.parts.size() < 2 ||
        !typed_.homonym.empty())
      return;
    auto best = meant.begin();
    for (auto one = meant.begin(); one != meant.end(); ++one) {
      if (!outweighs(one->works, meant.front().works) || one->works <= best->works) continue;
      const auto name = generation_.segments().name(one->name).name;
      if (is_family_name_of(name) ||
          (one->distance.likeness <= Likeness::Compatible && has_family_name(name)))
        best = one;
    }
    std::rotate(meant.begin(), best, best + 1);
  }

 private:
  bool has_family_name(std::string_view name) const {
    return folded(parse_name(name).family, "") == folded(parse_name(typed_.text).family, "");
  }

  /// "Garcia Molina" and "Le Cun" are family names, though they look like full names.
  bool is_family_name_of(std::string_view name) const {
    return folded(parse_name(name).family, "") == folded(typed_.text, "");
  }

  /// A middle name may be missing, but "Wen Tarn" and "Wen-Li Tarn" are different people.
  bool keeps_names(std::string_view name) const {
    const NameParts parts = name_parts(name);
    return has_family_name(name) && parts.size() > 1 && !parts[1].is_linked && !typed_.parts[1].is_linked;
  }

  NameDistance distance_to(std::string_view text) const {
    const NameParts name = name_parts(text);
    const NameDistance plain = name_distance(name, typed_.parts);
    if (!typed_.as_initials) return plain;
    const NameDistance other = name_distance(name, *typed_.as_initials);
    return other.cost < plain.cost ? other : plain;
  }

  Found describe(std::uint32_t name, NameDistance distance) const {
    const PersonId person = generation_.globals().name_people[name];
    return {person, name, distance, generation_.globals().person_sizes[person]};
  }

  void append_near(Reach reach, std::vector<Found>& found) const {
    for (const PlacedSegment& segment : generation_.segments()) {
      for (const auto local : names_near(*segment.tables, typed_.parts, reach)) {
        const std::uint32_t name = segment.base.names + local;
        if (generation_.globals().name_people[name] == no_number) continue;
        const NameDistance distance = distance_to(unpack_name(segment->names[local]).name);
        if (distance.likeness != Likeness::Unrelated) found.push_back(describe(name, distance));
      }
    }
  }

  /// Keeps each person's closest name, and puts the closest and then the most published first.
  static void rank(std::vector<Found>& found) {
    std::ranges::sort(found, {},
                      [](const Found& one) { return std::tuple(one.person, one.distance.cost, one.name); });
    const auto is_same_person = [](const Found& a, const Found& b) { return a.person == b.person; };
    found.erase(std::unique(found.begin(), found.end(), is_same_person), found.end());
    std::ranges::sort(found, {},
                      [](const Found& one) { return std::tuple(one.distance.cost, ~one.works, one.person); });
  }

  const Generation& generation_;
  TypedName typed_;
};

std::vector<Found> likeliest(const Generation& generation, std::string_view typed) {
  const Lookup lookup(generation, typed);
  std::vector<Found> found = lookup.holders();
  const std::vector<Found> near = lookup.others(found);
  const auto append = [&](const std::vector<Found>& more) {
    for (const Found& one : more) {
      if (std::ranges::find(found, one.person, &Found::person) == found.end()) found.push_back(one);
    }
  };
  append(lookup.familiar(found.empty() ? 0 : std::ranges::max(found, {}, &Found::works).works));
  lookup.promote_well_known(found);
  append(near);
  return found;
}

bool holds_words_of(std::string_view text, std::string_view part) {
  const std::string held = ' ' + folded(text) + ' ';
  const std::vector<std::string> words = words_of(part);
  return !std::ranges::all_of(words, is_stop_word) &&
         std::ranges::all_of(words, [&](const std::string& word) {
           return is_stop_word(word) || is_one_of_words(word, held);
         });
}

}  // namespace

bool outweighs(std::uint32_t works, std::uint32_t other_works) {
  return works >= std::max(well_known_works, times_stub_works * other_works);
}

bool is_affiliated(const Generation& generation, PersonId person, std::string_view place) {
  const auto entry = entry_of(generation, person);
  return entry && std::ranges::any_of(entry->affiliations, [&](const std::string& affiliation) {
           const std::string institution = institution_in(affiliation);
           return holds_words_of(affiliation, place) || holds_words_of(place, institution) ||
                  is_same_institution(institution, institution_in(place));
         });
}

std::vector<PersonId> people_affiliated(const Generation& generation, std::string_view typed) {
  constexpr std::size_t max_name_parts = 4;
  constexpr std::size_t max_words = 12;
  const std::vector<std::string> words = words_of(typed);
  std::vector<PersonId> people;
  if (generation.globals().person_entries.size() == 0 || words.size() > max_words) return people;
  for (std::size_t parts = 2; parts < words.size() && parts <= max_name_parts && people.empty(); ++parts) {
    const std::string place = join(std::span(words).subspan(parts), " ");
    const auto holds_place = [&](const std::string& affiliation) {
      return holds_words_of(affiliation, place);
    };
    for (const auto name : names_holding(generation, TypedName(join(std::span(words).first(parts), " ")))) {
      const PersonId person = generation.globals().name_people[name];
      const auto entry = entry_of(generation, person);
      if (entry && std::ranges::any_of(entry->affiliations, holds_place)) people.push_back(person);
    }
  }
  sort_uniquely(people);
  return people;
}

std::vector<PersonId> people_named(const Generation& generation, std::string_view typed) {
  auto identified = people_identified_by(generation, typed);
  std::vector<PersonId> people;
  if (identified) {
    people = std::move(*identified);
  } else {
    const Lookup lookup(generation, typed);
    std::uint32_t held_works = 0;
    for (const auto name : names_holding(generation, lookup.typed())) {
      people.push_back(generation.globals().name_people[name]);
      held_works = std::max(held_works, generation.globals().person_sizes[people.back()]);
    }
    for (const Found& one : lookup.familiar(held_works)) people.push_back(one.person);
    if (people.empty()) return people_affiliated(generation, typed);
  }
  sort_uniquely(people);
  return people;
}

std::vector<PersonCandidate> people_like(const Generation& generation, std::string_view typed) {
  std::vector<PersonCandidate> candidates;
  if (const auto identified = people_identified_by(generation, typed)) {
    for (const PersonId person : *identified) candidates.push_back({person, true});
    return candidates;
  }
  const std::vector<Found> found = likeliest(generation, typed);
  if (found.empty() || found.front().distance.likeness != Likeness::Same) {
    for (const PersonId person : people_affiliated(generation, typed)) candidates.push_back({person, true});
    std::ranges::stable_sort(candidates, std::greater(), [&](PersonCandidate one) {
      return generation.globals().person_sizes[one.person];
    });
    if (!candidates.empty()) return candidates;
  }
  for (const Found& one : found) {
    candidates.push_back({one.person, one.distance.likeness == Likeness::Same});
  }
  return candidates;
}

Counts people_called(const Generation& generation, std::string_view query) {
  constexpr std::size_t max_words = 4;
  constexpr std::size_t max_people = 3;
  const std::size_t words = split(query, " ").size();
  if (words < 2 || words > max_words || contains_any(query, {":", "*", "(", "|", " -"})) return {};
  const TypedName typed(query);
  // Most queries are not names, and their first and last words are enough to show that.
  const auto may_have = [&](const PlacedSegment& segment) {
    return !names_with_given_forms(*segment.tables, typed.parts).empty();
  };
  if (typed.parts.size() < 2 || std::ranges::none_of(generation.segments(), may_have)) return {};
  std::vector<PersonId> people = people_named(generation, query);
  const auto& sizes = generation.globals().person_sizes;
  const auto end = people.begin() + static_cast<std::ptrdiff_t>(std::min(people.size(), max_people));
  std::partial_sort(people.begin(), end, people.end(),
                    [&](PersonId a, PersonId b) { return std::pair(sizes[b], a) < std::pair(sizes[a], b); });
  Counts counts;
  for (auto one = people.begin(); one != end; ++one) counts.push_back(person_count(generation, *one));
  return counts;
}

std::vector<PersonId> people_cited_as(const Generation& generation, std::string_view name) {
  std::vector<PersonId> people = people_named(generation, name);
  const std::string word = folded(name);
  if (contains(word, " ")) return people;
  std::vector<PersonId> family;
  for (const auto one : names_holding(generation, TypedName(name))) {
    if (folded(parse_name(generation.segments().name(one).name).family).ends_with(word))
      family.push_back(generation.globals().name_people[one]);
  }
  sort_uniquely(family);
  return family.empty() ? people : family;
}

std::vector<std::string> respellings_of(const Generation& generation, std::string_view typed) {
  std::vector<std::string> names;
  if (people_identified_by(generation, typed)) return names;
  const std::vector<std::string> words = words_of(typed);
  // Every typed word needs a counterpart in the name. Otherwise it is someone else, or the words name two
  // people.
  const auto has_every_word = [&](std::string_view name) {
    const std::vector<std::string> held = words_of(name);
    return std::ranges::all_of(words, [&](const std::string& word) {
      return std::ranges::any_of(held, [&](const std::string& other) {
        return word.size() == 1 || word.front() == other.front() || edit_distance(word, other, 2) <= 2;
      });
    });
  };
  for (const Found& one : likeliest(generation, typed)) {
    if (names.size() == max_respellings) break;
    if (one.distance.likeness > Likeness::Near || one.distance.cost > max_respelling_cost) continue;
    const auto name = generation.segments().name(one.name).name;
    if (has_every_word(name) && std::ranges::find(names, name) == names.end()) names.emplace_back(name);
  }
  return names;
}

}  // namespace citedex
