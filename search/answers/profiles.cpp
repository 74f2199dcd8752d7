#include "search/answers/profiles.h"

#include <algorithm>
#include <unordered_map>

#include "corpus/record/error.h"
#include "search/facets/facets.h"
#include "search/lookup/citations.h"

#include "analysis/text/slices.h"
#include "search/people/name_lookup.h"
#include "search/query/parser.h"
#include "search/ranking/order.h"
#include "search/venues/venue_resolver.h"

namespace citedex {
namespace {

void add_once(std::vector<std::string>& list, std::string_view item) {
  if (!item.empty() && std::ranges::find(list, item) == list.end()) list.emplace_back(item);
}

void describe_works(const GlobalTables& globals, FacetCounter& facets, const Matches& works,
                    const Request& request, PersonId self, Profile& profile) {
  profile.records = works.size();
  const Impact impact = impact_of(globals, works, request.no_self_citations);
  profile.citations = impact.citations;
  profile.h_index = impact.h_index;
  profile.years = facets.count(works, Field::Year, 0).counts;
  profile.venues = facets.count(works, Field::Venue, request.facet_limit).counts;
  profile.people = facets.count(works, Field::Author, request.facet_limit, self).counts;
  for (const Count& count : profile.years) {
    const int year = parse_integer(count.value).value_or(0);
    profile.first_year = profile.first_year == 0 ? year : std::min(profile.first_year, year);
    profile.last_year = std::max(profile.last_year, year);
  }
}

void add_last_years(const Generation& generation, const Matches& works, Counts& coauthors) {
  std::unordered_map<PersonId, int> by_person;
  for (const Match match : works) {
    const auto [segment, work] = generation.segments().place(&Extent::works, match.doc);
    const int year = segment->rows[work].year;
    for (const auto name : segment->credits[work]) {
      int& last_year = by_person[generation.globals().name_people[segment.base.names + name]];
      last_year = std::max(last_year, year);
    }
  }
  std::unordered_map<std::string, int> by_id;
  for (const auto& [person, year] : by_person) by_id[public_id(generation, person)] = year;
  for (Count& coauthor : coauthors) coauthor.last_year = by_id[coauthor.id];
}

PersonProfile identify(const Generation& generation, PersonId person) {
  PersonProfile profile;
  const NameLabel main = generation.segments().name(person);
  profile.id = public_id(generation, person);
  profile.name = main.name;
  profile.homonym = main.homonym;
  if (auto entry = entry_of(generation, person)) {
    profile.pid = std::move(entry->pid);
    profile.orcids = std::move(entry->orcids);
    profile.affiliations = std::move(entry->affiliations);
    profile.urls = std::move(entry->urls);
    profile.is_disambiguation = entry->is_disambiguation;
  }
  // dblp has checked the ORCIDs on a person's page. Those in bylines are harvested, and some are a
  // colleague's.
  const bool takes_bylines_orcids = !profile.is_disambiguation && profile.orcids.empty();
  for (const auto name : names_of(generation, person)) {
    const NameLabel label = generation.segments().name(name);
    if (label.name != main.name) add_once(profile.aliases, label.name);
    if (takes_bylines_orcids && !label.orcid.empty() &&
        generation.segments()
            .holders_of(make_key(KeyKind::Authority, "orcid:" + std::string(label.orcid)))
            .empty())
      add_once(profile.orcids, label.orcid);
    if (profile.pid.empty()) profile.pid = label.pid;
  }
  std::ranges::sort(profile.aliases);
  std::ranges::sort(profile.orcids);
  return profile;
}

VenueProfile identify(Venue venue) {
  VenueProfile profile;
  profile.id = venue.id();
  for (const auto& name : venue.all_names()) {
    if (name != venue.name) add_once(profile.aliases, name);
  }
  profile.name = std::move(venue.name);
  profile.acronym = !venue.acronym.empty() ? venue.acronym : upper_ascii(after(venue.stream, "/"));
  profile.stream = std::move(venue.stream);
  profile.full_names = std::move(venue.full_names);
  profile.former_names = std::move(venue.former_names);
  profile.issns = std::move(venue.issns);
  profile.is_event = venue.is_event;
  return profile;
}

// `describe(candidate)` returns the candidate's profile and works.
template <typename Described, typename Found, typename Describe>
Candidates<Described> page_of(Engine& engine, const Request& request, const std::vector<Found>& found,
                              Describe describe) {
  const bool first_is_meant =
      found.size() == 1 || (found.size() > 1 && found[0].is_exact && !found[1].is_exact);
  Candidates<Described> page{found.size()};
  for (auto rank = request.offset;
       rank < found.size() && (request.limit == 0 || rank - request.offset < request.limit); ++rank) {
    auto [profile, works] = describe(found[rank]);
    profile.is_exact = found[rank].is_exact;
    if (rank == 0 && first_is_meant) {
      const Sort sort = request.sort == Sort::Relevance ? Sort::Year : request.sort;
      profile.hits = page_of_hits(engine, works, {.sort = sort, .limit = request.limit});
    }
    page.candidates.push_back(std::move(profile));
  }
  return page;
}

// Keeps the works that meet the request's year filters.
Matches within_years(const Generation& generation, const Request& request, Matches works) {
  std::vector<Filter> years;
  std::ranges::copy_if(request.filters, std::back_inserter(years),
                       [](const Filter& filter) { return filter.field == Field::Year; });
  if (years.empty()) return works;
  const Plan plan(generation, parse_filters(years));
  std::erase_if(works, [&](Match match) {
    return !score_of(plan.root(), generation.globals(),
                     generation.segments().place(&Extent::works, match.doc), {});
  });
  return works;
}

std::string_view checked(std::string_view name) {
  if (trim(name).empty()) throw UsageError("no name was given");
  if (name.size() > max_query_bytes) throw UsageError("the name is too long");
  return name;
}

}  // namespace

std::vector<PersonProfile> people_named(const Generation& generation, std::string_view name,
                                        std::size_t limit) {
  std::vector<PersonProfile> people;
  for (const PersonCandidate& found : people_like(generation, checked(name))) {
    if (people.size() == limit) break;
    people.push_back(identify(generation, found.person));
  }
  return people;
}

std::vector<VenueProfile> venues_named(const Generation& generation, std::string_view name,
                                       std::size_t limit) {
  std::vector<VenueProfile> venues;
  for (const VenueCandidate& found : venues_like(generation, checked(name))) {
    if (venues.size() == limit) break;
    venues.emplace_back(identify(venue_at(generation, found.venue))).is_exact = found.is_exact;
  }
  return venues;
}

Candidates<PersonProfile> profile_people(Engine& engine, FacetCounter& facets, const Request& request) {
  const Generation& generation = engine.generation();
  return page_of<PersonProfile>(
      engine, request, people_like(generation, checked(request.query)), [&](const PersonCandidate& found) {
        PersonProfile profile = identify(generation, found.person);
        Matches works = within_years(generation, request, works_of(generation, {&found.person, 1}));
        if (!request.exact) engine.versions().fold(works);
        describe_works(engine.globals(), facets, works, request, found.person, profile);
        add_last_years(generation, works, profile.people);
        return std::pair(std::move(profile), std::move(works));
      });
}

Candidates<VenueProfile> profile_venues(Engine& engine, FacetCounter& facets, const Request& request) {
  const Generation& generation = engine.generation();
  return page_of<VenueProfile>(
      engine, request, venues_like(generation, checked(request.query)), [&](const VenueCandidate& found) {
        VenueProfile profile = identify(venue_at(generation, found.venue));
        Matches works = within_years(generation, request, works_of_venue(generation, found.venue));
        if (!request.exact) engine.versions().fold(works);
        describe_works(engine.globals(), facets, works, request, no_number, profile);
        profile.tracks = facets.count(works, Field::Track, 0).counts;
        return std::pair(std::move(profile), std::move(works));
      });
}

}  // namespace citedex
