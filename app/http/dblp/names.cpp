#include "app/http/dblp/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "app/http/dblp/links.h"
#include "app/http/dblp/profiles.h"
#include "app/http/dblp/records.h"

namespace citedex::dblp {
namespace {

/// How many results of citedex's own name lookup are considered. They add matches by alias and acronym.
constexpr std::size_t max_candidates = 20;

bool holds(const Choices& choices, std::string_view name) {
  const auto tokens = tokenize(name);
  const auto matches = [&](const DblpTerm& term) {
    return std::ranges::all_of(words_of(term.text), [&](const std::string& word) {
      return std::ranges::any_of(tokens, [&](const Token& token) {
        return term.is_whole ? token.word == word : token.word.starts_with(word);
      });
    });
  };
  return std::ranges::all_of(choices,
                             [&](const Choice& choice) { return std::ranges::any_of(choice, matches); });
}

bool has_name_holding(const Choices& choices, const PersonProfile& person) {
  const auto is_held = [&](const std::string& name) {
    return holds(choices, numbered_name(name, person.homonym));
  };
  return is_held(person.name) || std::ranges::any_of(person.aliases, is_held);
}

/// Joins the first term of each choice, to read the query as one name.
std::string as_name(const Choices& choices) {
  return join(choices, " ", [](const Choice& choice) { return folded(choice.front().text); });
}

/// The people that `author:` finds for the query, such as by a nickname. Returns none if a word ends in "$",
/// which asks for that exact spelling.
Counts people_meant(Searcher& searcher, const Choices& choices) {
  const auto is_exact = [](const Choice& choice) { return choice.front().is_whole; };
  if (choices.size() < 2 || std::ranges::any_of(choices, is_exact)) return {};
  Reply reply =
      searcher.search({.limit = 1, .exact = true, .tree = Query::value(Field::Author, as_name(choices))});
  return reply.names.empty() ? Counts() : std::move(reply.names.front().taken_for);
}

/// The values of `field` that contain the query's words.
Counts values_holding(Searcher& searcher, const Choices& choices, Field field) {
  std::vector<Query> all;
  for (const Choice& choice : choices) {
    std::vector<Query> options;
    for (const DblpTerm& term : choice) {
      std::vector<Query> starts;
      for (const auto& word : words_of(term.text)) {
        starts.push_back(field == Field::Author ? Query::value(field, word + '*')
                                                : Query{Query::Kind::Prefix, Field::Any, {word}});
      }
      options.push_back(Query::branch(Query::Kind::And, std::move(starts)));
    }
    all.push_back(Query::branch(Query::Kind::Or, std::move(options)));
  }
  Reply reply = searcher.search({.facets = {field},
                                 .facet_limit = 0,
                                 .limit = 1,
                                 .exact = true,
                                 .tree = Query::branch(Query::Kind::And, std::move(all))});
  Counts values = std::move(reply.facets.front().counts);
  std::erase_if(values, [&](const Count& value) { return !holds(choices, value.value); });
  return values;
}

/// `describe(id)` gives the `info` of one of `ids`.
template <typename Describe>
Page page_of(const std::vector<std::string>& ids, const Search& search, Describe describe) {
  Page page{ids.size()};
  for (auto rank = search.first; rank < ids.size() && page.hits.size() < search.count; ++rank)
    page.hits.push_back({.id = hash_text(ids[rank]) % id_range, .info = describe(ids[rank])});
  return page;
}

Element person_info(const PersonProfile& person, std::string_view base) {
  Element info{"info"};
  info.add("author", numbered_name(person.name, person.homonym));
  Element aliases{"aliases"};
  for (const auto& alias : person.aliases) aliases.add("alias", alias);
  info.add_group(std::move(aliases));
  Element notes{"notes"};
  for (const auto& place : person.affiliations)
    notes.children.push_back({"note", place, {{"type", "affiliation"}}});
  info.add_group(std::move(notes));
  info.add("url", person.pid.empty() ? results_url(base, "author", person.id)
                                     : fmt::format("{}/pid/{}", base, percent_encoded(person.pid)));
  return info;
}

std::string_view venue_type(const VenueProfile& venue) {
  if (venue.stream.starts_with("series/")) return "Series";
  if (venue.stream.starts_with("reference/")) return "Reference Work";
  return venue.is_event ? "Conference or Workshop" : "Journal";
}

Element venue_info(const VenueProfile& venue, std::string_view base) {
  Element info{"info"};
  info.add("venue", stream_title(venue));
  info.add("acronym", venue.acronym);
  info.add("type", venue_type(venue));
  info.add("url", venue.stream.empty() ? results_url(base, "venue", venue.id)
                                       : fmt::format("{}/db/{}/", base, percent_encoded(venue.stream)));
  return info;
}

}  // namespace

Page find_people(Searcher& searcher, const Search& search) {
  const std::string name = as_name(search.choices);
  if (trim(name).empty()) return {};
  std::vector<std::string> ids;
  const Counts meant = people_meant(searcher, search.choices);
  for (const auto& person : searcher.identify_authors(name, max_candidates)) {
    if (has_name_holding(search.choices, person) || std::ranges::count(meant, person.id, &Count::id) != 0)
      ids.push_back(person.id);
  }
  const std::unordered_set<std::string> listed(ids.begin(), ids.end());
  for (Count& person : values_holding(searcher, search.choices, Field::Author)) {
    if (!listed.contains(person.id)) ids.push_back(std::move(person.id));
  }
  return page_of(ids, search, [&](const std::string& id) {
    return person_info(searcher.identify_authors(id, 1).at(0), search.base);
  });
}

Page find_venues(Searcher& searcher, const Search& search) {
  const std::string name = as_name(search.choices);
  if (trim(name).empty()) return {};
  std::vector<std::string> ids;
  for (const auto& venue : searcher.identify_venues(name, max_candidates)) {
    if (venue.is_exact ||
        holds(search.choices, join({venue.name, venue.acronym, join(venue.aliases, " ")}, " ")))
      ids.push_back(venue.id);
  }
  const std::unordered_set<std::string> listed(ids.begin(), ids.end());
  for (Count& venue : values_holding(searcher, search.choices, Field::Venue)) {
    if (!listed.contains(venue.id)) ids.push_back(std::move(venue.id));
  }
  return page_of(ids, search, [&](const std::string& id) {
    return venue_info(searcher.identify_venues(id, 1).at(0), search.base);
  });
}

}  // namespace citedex::dblp
