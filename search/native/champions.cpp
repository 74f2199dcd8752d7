#include <algorithm>

#include "search/native/form_lists.h"
#include "search/native/top_k.h"

namespace citedex {
namespace {

// How many deleted works hold any form of the term. Returns nothing if reading the term's lists is cheaper
// than counting.
std::optional<std::uint32_t> count_deleted_holders(MatchContext& context, const PlacedSegment& segment,
                                                   const Term& term) {
  const Generation& generation = context.generation;
  const auto& found = term.segments[segment.index];
  std::uint32_t by_forms = 0;
  std::uint32_t forms_held = 0;
  for (const Form& form : found.forms) {
    const auto deleted =
        segment->word_frequencies[form.words.begin] - generation.frequency(segment, form.words.begin);
    by_forms += deleted;
    forms_held += deleted != 0 ? 1 : 0;
  }
  if (forms_held <= 1) return by_forms;

  // One work may hold several forms, so the sum by form would count it twice.
  const std::size_t all_deleted = generation.segments().total().works - generation.manifest().summary.records;
  if (all_deleted > found.postings / 2) return std::nullopt;
  Matches deleted;
  deleted.reserve(all_deleted);
  generation.globals().deleted_works.for_each_set(segment.base.works, segment.base.works + segment->size(),
                                                  [&](DocId doc) {
                                                    deleted.push_back({doc - segment.base.works, 0});
                                                  });
  return FormLists(segment, term).holders_among(deleted, context.join).size();
}

}  // namespace

std::optional<Retrieved> top_champions(MatchContext& context, const PlacedSegment& segment,
                                       const Term& term) {
  std::vector<std::pair<const ListHead*, Score>> forms;
  for (const Form& form : term.segments[segment.index].forms) {
    const auto heads = Segment::lists_within(segment->word_lists, form.words);
    if (heads.empty()) return std::nullopt;
    forms.emplace_back(heads.data(), form.weight);
  }
  const auto deleted_holders = forms.empty() ? std::nullopt : count_deleted_holders(context, segment, term);
  if (!deleted_holders) return std::nullopt;

  // A work scores by its best form, so each of the top works is in the champion list of that form.
  const auto is_deleted = [&](Match match) {
    return context.generation.globals().deleted_works[segment.base.works + match.doc];
  };
  std::vector<Matches> lists;
  Score least = 0;
  std::ranges::sort(forms, std::greater(),
                    [&](const auto& form) { return segment->word_frequencies[form.first->words.begin]; });
  for (const auto& [head, weight] : forms) {
    const auto champions = segment->champions[segment->row_of(*head)];
    Matches& matches = lists.emplace_back();
    for (const auto [work, impact] : champions) matches.push_back({work, weight * impact});
    if (champions.empty())
      matches = scored_if(segment->list_of(*head), weight, least,
                          [least](Match match, Payload) { return match.score >= least; });
    if (*deleted_holders != 0 && std::erase_if(matches, is_deleted) != 0 && !champions.empty())
      return std::nullopt;
    if (!champions.empty()) least = std::max(least, std::ranges::min(matches, {}, &Match::score).score);
  }
  return Retrieved{forms.front().first->family_works - *deleted_holders,
                   unite(std::move(lists), Combine::Best)};
}

}  // namespace citedex
