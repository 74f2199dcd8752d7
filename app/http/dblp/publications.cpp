#include "app/http/dblp/publications.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <unordered_set>
#include <utility>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/words/tokens.h"
#include "app/http/dblp/records.h"
#include "app/http/dblp/types.h"
#include "corpus/record/error.h"
#include "corpus/record/identifiers.h"
#include "search/query/leaves.h"

namespace citedex::dblp {
namespace {

Query any_of(std::vector<Query> clauses) { return Query::branch(Query::Kind::Or, std::move(clauses)); }
Query all_of(std::vector<Query> clauses) { return Query::branch(Query::Kind::And, std::move(clauses)); }

Query years(int first, int last) {
  return {
      .kind = Query::Kind::Years, .field = Field::Year, .first_year = std::max(first, 1), .last_year = last};
}

/// A dblp term as a citedex query. If the query matches too much, `check` tells which records really match.
struct Translation {
  Query query = Query::nothing();
  std::function<bool(const Record&)> check;
};

Query word_query(const DblpTerm& term, Field field) {
  if (term.is_whole) return phrase_clause(term.text, field, 0).value_or(Query::nothing());
  std::vector<Query> prefixes;
  for (const auto word : split(term.text, " ")) prefixes.push_back(all_of(prefix_clauses(word, field, 0)));
  return all_of(std::move(prefixes));
}

std::vector<PersonProfile> exact_people(Searcher& searcher, const std::string& name) {
  constexpr std::size_t page = 20;
  std::vector<PersonProfile> people;
  for (std::size_t offset = 0; offset == people.size(); offset += page) {
    auto found = searcher.authors({.query = name, .facet_limit = 1, .limit = page, .offset = offset});
    for (PersonProfile& person : found.candidates) {
      if (person.is_exact) people.push_back(std::move(person));
    }
  }
  return people;
}

/// On dblp a name means exactly one person: "Wei Wang" is neither "Wei Wang 0001" nor "Wang Wei".
Query person_query(Searcher& searcher, std::string numbered_name) {
  std::ranges::replace(numbered_name, '_', ' ');
  std::string_view name = trim(numbered_name);
  const auto homonym = take_homonym_number(name);
  const std::string words = folded(name);
  if (words.empty()) return Query::nothing();
  if (!homonym.empty()) return Query::value(Field::Author, numbered_name);
  std::vector<Query> as_spelt;
  std::vector<Query> alike;
  for (const PersonProfile& person : exact_people(searcher, numbered_name)) {
    const auto is_alike = [&](const std::string& other) { return folded(other) == words; };
    if (is_alike(person.name) ? !person.homonym.empty() : std::ranges::none_of(person.aliases, is_alike))
      continue;
    (person.name == name ? as_spelt : alike).push_back(Query::value(Field::Author, person.id));
  }
  return any_of(as_spelt.empty() ? alike : as_spelt);
}

/// Matches the venues with exactly this name, in all volumes. If there are none, it falls back on `venue:`.
Query venue_query(Searcher& searcher, std::string name) {
  std::ranges::replace(name, '_', ' ');
  const Query named = Query::value(Field::Booktitle, name);
  const bool is_known = searcher.search({.limit = 1, .exact = true, .tree = named}).total != 0;
  return is_known ? named : Query::value(Field::Venue, name);
}

Translation type_translation(const DblpTerm& term) {
  // Older clients say "Informal_Publications".
  const std::string name = starts_with_ignoring_case(term.text, "informal") ? "informal" : folded(term.text);
  for (const Type& type : types) {
    if (name.empty() || !folded(type.name).starts_with(name)) continue;
    std::vector<Query> own_types;
    for (const auto own : split(type.own_types, " ")) own_types.push_back(Query::value(Field::Type, own));
    return {own_types.empty() ? Query() : any_of(std::move(own_types)),
            [type](const Record& record) { return type_of(record).name == type.name; }};
  }
  return {};
}

std::string_view without_extension(std::string_view path) { return path.substr(0, path.rfind('.')); }

/// Decides from the number that ends a table of contents' name, for a record that names no table itself. The
/// number is a year in "vldb99" and "icse2020", and a volume in "tods45".
bool is_in_volume(const Record& record, std::string_view number) {
  if (record.stream == "journals/corr") return record.volume.starts_with(fmt::format("abs/{}", number));
  if (record.stream.starts_with("journals/")) return record.volume == number;
  return parse_integer(number) == (number.size() == 2 ? record.year - 1900 : record.year);
}

Translation toc_translation(const DblpTerm& term) {
  const std::string page(without_extension(term.text));
  const auto folders = split(page, "/");
  if (folders.size() != 4 || folders[0] != "db") return {};
  const std::string stream = fmt::format("{}/{}", folders[1], folders[2]);
  const std::string number = page.substr(page.find_last_not_of("0123456789") + 1);
  Query query = Query::value(Field::Venue, stream);
  if (folders[1] == "conf" && number.size() == 4) {
    // Proceedings may come out well after their conference.
    const int year = parse_integer(number).value_or(0);
    if (year > 1900 && year < 2100) query = all_of({query, years(year - 1, year + 5)});
  }
  return {query, [page, stream, number](const Record& record) {
            if (!record.toc.empty()) return without_extension(record.toc) == page;
            return !number.empty() && record.stream == stream && is_in_volume(record, number);
          }};
}

Translation translate(Searcher& searcher, const DblpTerm& term) {
  if (term.facet.empty()) return {word_query(term, Field::Any)};
  if (term.facet == "title") return {word_query(term, Field::Title)};
  if (term.facet == "type") return type_translation(term);
  if (term.facet == "toc") return toc_translation(term);
  if (term.facet == "venue") return {venue_query(searcher, term.text)};
  if (term.facet == "doi") return {Query::value(Field::Doi, term.text)};
  if (term.facet == "author")
    return {term.is_whole ? person_query(searcher, term.text) : Query::value(Field::Author, term.text + '*')};
  if (term.facet == "year") {
    if (!is_number(term.text) || term.text.size() > 4) return {};
    const auto padded = [&](char digit) {
      return parse_integer(term.text + std::string(term.is_whole ? 0 : 4 - term.text.size(), digit))
          .value_or(0);
    };
    return {years(padded('0'), padded('9'))};
  }
  const std::string stream = term.text.substr(term.text.starts_with("streams/") ? 8 : 0);
  const bool is_stream = dblp_stream(stream + "/key") == stream;
  return {is_stream ? Query::value(Field::Venue, stream) : Query::nothing()};
}

/// Keeps the hits of `query` that one of `options` really matches. Counts each record read in `checked`.
void keep_matching(Searcher& searcher, const Query& query, const std::vector<Translation>& options,
                   std::vector<Hit>& hits, std::size_t& checked) {
  std::unordered_set<DocId> matching;
  for (const Translation& option : options) {
    auto candidates =
        searcher.search({.limit = 0, .exact = true, .tree = all_of({query, option.query})}).hits;
    if (option.check && (checked += candidates.size()) > max_records_checked) {
      throw UsageError(fmt::format("type: and toc: take at most {} candidates", max_records_checked),
                       "Add a word, a year or a venue.");
    }
    std::ranges::sort(candidates, {}, &Hit::doc);  // Read in storage order.
    for (const Hit& hit : candidates) {
      if (!option.check || option.check(searcher.record(hit.doc))) matching.insert(hit.doc);
    }
  }
  std::erase_if(hits, [&](const Hit& hit) { return !matching.contains(hit.doc); });
}

}  // namespace

Reply find_publications(Searcher& searcher, const Choices& choices, std::size_t first, std::size_t count) {
  if (choices.empty()) return {};
  std::vector<Query> clauses;
  std::vector<std::vector<Translation>> to_check;
  for (const Choice& choice : choices) {
    std::vector<Translation> options;
    std::vector<Query> queries;
    for (const DblpTerm& term : choice)
      queries.push_back(options.emplace_back(translate(searcher, term)).query);
    clauses.push_back(any_of(std::move(queries)));
    if (std::ranges::any_of(options, [](const Translation& option) { return option.check != nullptr; }))
      to_check.push_back(std::move(options));
  }
  const Query query = all_of(std::move(clauses));
  Reply reply;
  if (to_check.empty()) {
    reply = searcher.search(
        {.limit = std::max<std::size_t>(count, 1), .offset = first, .exact = true, .tree = query});
  } else {
    reply = searcher.search({.limit = 0, .exact = true, .tree = query});
    std::size_t checked = 0;
    for (const auto& options : to_check) keep_matching(searcher, query, options, reply.hits, checked);
    reply.total = reply.hits.size();
    reply.hits.erase(reply.hits.begin(),
                     reply.hits.begin() + static_cast<std::ptrdiff_t>(std::min(first, reply.hits.size())));
  }
  reply.hits.resize(std::min(reply.hits.size(), count));
  return reply;
}

}  // namespace citedex::dblp
