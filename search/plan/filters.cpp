#include "search/plan/filters.h"

#include <algorithm>

#include "analysis/text/slices.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "indexer/store/find_work.h"
#include "indexer/store/tables/sources.h"
#include "search/lookup/citations.h"
#include "search/lookup/glossary.h"
#include "search/people/name_lookup.h"
#include "search/people/person.h"
#include "search/query/type_names.h"
#include "search/venues/venue_resolver.h"

namespace citedex {
namespace {

using Numbers = std::vector<std::uint32_t>;

Clause of_works(Matches works) { return {.kind = Clause::Kind::Works, .works = std::move(works)}; }

Clause of_values(Field field, Numbers values) {
  if (values.empty()) return of_works({});
  sort_uniquely(values);
  return {.kind = Clause::Kind::Values, .field = field, .values = std::move(values)};
}

Clause of_people(const Generation& generation, const std::string& name) {
  std::vector<PersonId> people = people_named(generation, name);
  Clause clause = of_works(works_of(generation, people));
  clause.name = {Field::Author, name, std::move(people)};
  return clause;
}

Clause of_venue(const Generation& generation, const std::string& name) {
  VenueSelection selection = select_venue(generation, name);
  Clause clause = of_values(Field::Booktitle, std::move(selection.labels));
  if (!selection.works.empty())
    clause = {.kind = Clause::Kind::Or,
              .children = {std::move(clause), of_works(std::move(selection.works))}};
  clause.name = {Field::Venue, name};
  return clause;
}

Numbers years_within(const IndexSummary& summary, int first, int last) {
  Numbers years;
  for (int year = std::max(first, summary.first_year); year <= std::min(last, summary.last_year); ++year)
    years.push_back(static_cast<std::uint32_t>(year));
  return years;
}

Numbers tags_named(const Generation& generation, Field field, std::string_view text) {
  const std::string words = folded(text);
  for (std::uint32_t number = 0; number < generation.segments().total().tags; ++number) {
    if (generation.globals().tag_values[number] != number) continue;
    if (const Tag tag = generation.segments().tag(number); tag.field == field && tag.words == words)
      return {number};
  }
  return {};
}

Matches unscored(std::span<const DocId> docs) {
  Matches matches;
  for (const DocId doc : docs) matches.push_back({doc, 0});
  return matches;
}

// The works with this first author ("Tarn"), or with these first two authors ("Tarn and Plaum").
Matches works_led_by(const Generation& generation, std::string_view names) {
  std::vector<std::vector<PersonId>> places = {
      people_cited_as(generation, names.substr(0, names.find(" and ")))};
  if (contains(names, " and ")) places.push_back(people_cited_as(generation, after(names, " and ")));
  Matches works = works_of(generation, places.front());
  std::erase_if(works, [&](Match match) {
    const auto [segment, work] = generation.segments().place(&Extent::works, match.doc);
    const auto byline = segment->credits[work];
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (i >= byline.size() ||
          !std::ranges::binary_search(places[i],
                                      generation.globals().name_people[segment.base.names + byline[i]]))
        return true;
    }
    return false;
  });
  return works;
}

Matches works_looked_up(const Generation& generation, Field field, std::string_view ids) {
  if (field == Field::FirstAuthor) return works_led_by(generation, ids);
  if (field == Field::Initials) return unscored(works_with_initials(generation, folded(ids, "")));
  if (field == Field::Doi) return unscored(works_identified_by(generation, ids));
  std::vector<DocId> seeds;
  for (const auto id : split(ids, "\n")) {
    if (const auto docs = works_identified_by(generation, id); !docs.empty()) seeds.push_back(docs.front());
  }
  return seeds.empty() ? Matches() : works_tied_to(generation, field, seeds);
}

}  // namespace

Clause resolve_filter(const Generation& generation, const Query& leaf) {
  if (leaf.works) return of_works(unscored(*leaf.works));
  switch (field_info(leaf.field).values) {
    case Values::Year:
      return of_values(leaf.field,
                       years_within(generation.manifest().summary, leaf.first_year, leaf.last_year));
    case Values::Type: {
      const auto types = types_named(leaf.text);
      return of_values(leaf.field, {types.begin(), types.end()});
    }
    case Values::Track: {
      const auto track = track_named(folded(leaf.text));
      return of_values(leaf.field, track ? Numbers{static_cast<std::uint32_t>(*track)} : Numbers());
    }
    case Values::Venues:
      return of_venue(generation, leaf.text);
    case Values::VenueLabel:
      return of_values(leaf.field, labels_with_name(generation, leaf.text));
    case Values::Tags:
      return of_values(leaf.field, tags_named(generation, leaf.field, leaf.text));
    case Values::Sources:
      return of_values(leaf.field, sources_named(generation.manifest().summary.sources, leaf.text));
    case Values::People:
      return of_people(generation, leaf.text);
    case Values::Lookup: {
      Matches works = works_looked_up(generation, leaf.field, leaf.text);
      for (Match& match : works) match.score += static_cast<Score>(leaf.points * score_unit);
      return of_works(std::move(works));
    }
    case Values::None:
      break;
  }
  return of_works({});
}

}  // namespace citedex
