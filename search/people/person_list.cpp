#include "search/people/person_list.h"

#include <algorithm>

#include "analysis/text/ascii.h"
#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "search/deadline.h"
#include "search/people/name_lookup.h"
#include "search/people/person_ids.h"
#include "search/query/parser.h"

namespace citedex {
namespace {

constexpr std::size_t max_listed_others = 5;

/// The people with the ids in a cell. A cell may hold several ids, for a person whom the index has split. The
/// list is empty if any id is unknown. Returns nothing if the cell holds no identifier, as when a column "id"
/// numbers the rows.
std::optional<std::vector<PersonId>> people_in_cell(const Generation& generation, std::string_view cell) {
  std::vector<PersonId> people;
  for (const auto id : split(cell, " ;")) {
    auto found = people_identified_by(generation, id);
    if (!found || found->empty()) return found;
    people.insert(people.end(), found->begin(), found->end());
  }
  sort_uniquely(people);
  return people;
}

/// Whether the person is a dblp disambiguation page, which pools unassigned papers. Without a person entry, a
/// bare name beside several numbered namesakes is assumed to be one.
bool stands_for_many(const Generation& generation, PersonId person,
                     std::span<const PersonCandidate> fitting) {
  constexpr std::ptrdiff_t least_numbered = 3;
  if (const auto entry = entry_of(generation, person)) return entry->is_disambiguation;
  const auto is_numbered = [&](PersonId one) { return !generation.segments().name(one).homonym.empty(); };
  return !is_numbered(person) && std::ranges::count_if(fitting, [&](PersonCandidate one) {
                                   return one.is_exact && is_numbered(one.person);
                                 }) >= least_numbered;
}

ListedMatch match_name(const Generation& generation, const std::string& name,
                       const std::string& affiliation) {
  if (name.size() > max_query_bytes) return {};
  const std::vector<PersonId> named = people_named(generation, name);
  std::vector<PersonCandidate> fitting = people_like(generation, name);
  ListedMatch match;
  if (named.empty()) {
    for (const PersonCandidate& near : fitting) match.others.push_back(near.person);
    return match;
  }
  std::erase_if(fitting, [&](PersonCandidate one) { return !std::ranges::binary_search(named, one.person); });
  const auto is_elsewhere = [&](PersonCandidate one) {
    return !is_affiliated(generation, one.person, affiliation);
  };
  const bool is_placed = !affiliation.empty() && !std::ranges::all_of(fitting, is_elsewhere);
  if (is_placed) std::erase_if(fitting, is_elsewhere);
  for (const PersonCandidate& one : fitting) match.others.push_back(one.person);
  if (fitting.empty()) return match;

  const PersonCandidate first = fitting.front();
  const auto& sizes = generation.globals().person_sizes;
  const bool leads = std::all_of(fitting.begin() + 1, fitting.end(), [&](PersonCandidate other) {
    return outweighs(sizes[first.person], sizes[other.person]) ||
           (first.is_exact && !other.is_exact && sizes[first.person] > sizes[other.person]);
  });
  if (!leads || stands_for_many(generation, first.person, fitting)) {
    match.status = ListStatus::Ambiguous;
    return match;
  }
  match.status =
      fitting.size() == 1 && (first.is_exact || is_placed) ? ListStatus::Found : ListStatus::Likely;
  match.people = {first.person};
  match.others.erase(match.others.begin());
  return match;
}

}  // namespace

ListedMatch match_listed(const Generation& generation, const ListedPerson& listed) {
  Deadline::check();
  std::vector<std::string> cells = listed.ids;
  cells.push_back(listed.name);
  bool has_wrong_id = false;
  for (const std::string& cell : cells) {
    auto people = people_in_cell(generation, cell);
    if (people && !people->empty()) return {ListStatus::Found, std::move(*people)};
    // An index may well lack somebody's ORCID or dblp URL, but an unknown id in citedex's own form is an
    // error.
    has_wrong_id = has_wrong_id || (people && (cell.starts_with("name:") || cell.starts_with("dblp:")));
  }
  ListedMatch match = match_name(generation, listed.name, listed.affiliation);
  if (has_wrong_id) {
    match.others.insert(match.others.begin(), match.people.begin(), match.people.end());
    return {ListStatus::Unknown, {}, std::move(match.others)};
  }
  // Without quotes, the given name in "van der Plaum, Odo" looks like an affiliation.
  if (match.status != ListStatus::Found && !listed.affiliation.empty() &&
      words_of(listed.affiliation).size() <= 2) {
    ListedMatch whole = match_name(generation, listed.name + ", " + listed.affiliation, "");
    if (whole.status == ListStatus::Found) return whole;
  }
  return match;
}

ListLine describe_listed(const Generation& generation, const ListedPerson& listed, const ListedMatch& match) {
  ListLine line{listed, match.status};
  for (const PersonId person : match.people) line.taken_for.push_back(person_count(generation, person));
  for (const PersonId person :
       std::span(match.others).first(std::min(match.others.size(), max_listed_others)))
    line.others.push_back(person_count(generation, person));
  return line;
}

}  // namespace citedex
