#include <algorithm>

#include "search/native/top_k.h"

namespace citedex {
namespace {

Matches champions_of(const Segment& segment, const Form& form) {
  const auto common = pairs_with_key(segment.common_words, form.words.begin);
  const auto champions = segment.champions[common.data() - segment.common_words.all().data()];
  Matches matches;
  matches.reserve(champions.size());
  for (const auto [work, impact] : champions) matches.push_back({work, form.weight * impact});
  return matches;
}

// How many dead works hold any form of the term. Nothing if reading its lists is cheaper than finding out.
std::optional<std::uint32_t> count_dead_holders(const Generation& generation, const PlacedSegment& segment,
                                                const Term& term) {
  const auto& found = term.segments[segment.index];
  std::uint32_t by_forms = 0;
  std::uint32_t forms_held = 0;
  for (const Form& form : found.forms) {
    const auto dead =
        segment->word_frequencies[form.words.begin] - generation.frequency(segment, form.words.begin);
    by_forms += dead;
    forms_held += dead != 0 ? 1 : 0;
  }
  if (forms_held <= 1) return by_forms;

  // One work may hold several forms.
  std::vector<std::uint32_t> dead;
  generation.links().dead_works.for_each_set(segment.base.works, segment.base.works + segment->size(),
                                             [&](DocId doc) { dead.push_back(doc - segment.base.works); });
  if (dead.size() > found.postings / 2) return std::nullopt;
  std::vector<TextWord> text;
  return std::ranges::count_if(dead, [&](std::uint32_t work) {
    return std::ranges::any_of(segment->texts.read(work, text),
                               [&](TextWord word) { return term.form_of(segment, word) != nullptr; });
  });
}

}  // namespace

std::optional<Retrieved> top_champions(MatchContext& context, const PlacedSegment& segment,
                                       const Term& term) {
  const auto& forms = term.segments[segment.index].forms;
  const auto is_common = [&](const Form& form) {
    return segment->word_frequencies[form.words.begin] >= common_word_works;
  };
  const auto common = std::ranges::find_if(forms, is_common);
  if (common == forms.end()) return std::nullopt;
  const auto stored = pairs_with_key(segment->common_words, common->words.begin);
  const auto dead_holders = count_dead_holders(context.generation, segment, term);
  if (stored.empty() || !dead_holders) return std::nullopt;

  // A work scores by its best form, so each of the best works is a champion of that form.
  const auto is_dead = [&](Match match) {
    return context.generation.links().dead_works[segment.base.works + match.doc];
  };
  std::vector<Matches> lists;
  for (const Form& form : forms) {
    lists.push_back(is_common(form) ? champions_of(*segment.tables, form)
                                    : context.postings.list_of(segment, {form.words})->scored(form.weight));
    if (*dead_holders != 0 && std::erase_if(lists.back(), is_dead) != 0 && is_common(form))
      return std::nullopt;
  }
  return Retrieved{stored.front().value - *dead_holders, unite(std::move(lists), Combine::Best)};
}

}  // namespace citedex
