#include "search/matching/leaders.h"

#include <algorithm>

namespace citedex {
namespace {

// Nothing if no form is common, or if a dead work holds one and so spoils the stored total.
std::optional<Leaders> leaders_in(Workspace& workspace, const PlacedSegment& segment, const Term& term) {
  Leaders leaders;
  Term rare = term;
  auto& rare_forms = rare.segments[segment.index].forms;
  rare_forms.clear();
  std::vector<Matches> lists;
  for (const Form& form : term.segments[segment.index].forms) {
    const auto word = form.words.begin;
    if (workspace.generation().frequency(segment, word) != segment->word_frequencies[word])
      return std::nullopt;
    const auto common = pairs_with_key(segment->common_words, word);
    if (common.empty()) {
      rare_forms.push_back(form);
      continue;
    }
    leaders.total = common.front().value;
    Matches& list = lists.emplace_back();
    for (const auto work : segment->leaders[common.data() - segment->common_words.all().data()])
      list.push_back({work, 0});
  }
  if (lists.empty()) return std::nullopt;
  Matches of_common = unite(std::move(lists), Combine::Best);
  match_term(workspace, term)->narrow(segment, of_common);
  // A work of a rare form that scores higher by a common one, yet is not its leader, is too far down to
  // matter.
  leaders.matches = unite({std::move(of_common), match_term(workspace, rare)->list(segment)}, Combine::Best);
  return leaders;
}

}  // namespace

std::optional<Leaders> find_leaders(Workspace& workspace, const Plan& plan) {
  const Query& query = plan.query();
  if (query.kind != Query::Kind::Word || query.field != Field::Any || query.words.size() != 1)
    return std::nullopt;
  const Term& term = *plan.sought_terms().front();
  Leaders all;
  for (const PlacedSegment& segment : workspace.segments()) {
    auto found = leaders_in(workspace, segment, term);
    if (!found) {
      found.emplace().matches = match_term(workspace, term)->list(segment);
      std::erase_if(found->matches, [&](Match match) {
        return workspace.links().dead_works[segment.base.works + match.doc];
      });
      found->total = found->matches.size();
    }
    all.total += found->total;
    for (const auto [work, score] : found->matches) all.matches.push_back({segment.base.works + work, score});
  }
  return all;
}

}  // namespace citedex
