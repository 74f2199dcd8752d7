#include "search/correction/advice.h"

#include <algorithm>

#include "search/correction/respelling.h"
#include "search/correction/suspects.h"
#include "search/lookup/glossary.h"

namespace citedex {
namespace {

// A shorter word is one typo away from too many others.
constexpr std::size_t fewest_letters = 5;

bool matches_without_body(Engine& engine, const Plan& plan, DocId doc) {
  const Text text = engine.text(doc);
  const auto body = std::ranges::find(text, Field::Text, &TextWord::field);
  return body == text.end() ||
         score_of(plan.root(), engine.globals(), engine.segments().place(&Extent::works, doc),
                  text.first(static_cast<std::size_t>(body - text.begin())));
}

}  // namespace

bool may_hold_typo(const Generation& generation, const Reply& reply) {
  // A longer query that matches is probably a title, and so is spelt correctly.
  constexpr std::size_t most_words = 5;
  const std::uint64_t few = 3 + generation.manifest().summary.records / 20'000;
  return reply.total <= few && reply.sought.size() <= most_words &&
         std::ranges::any_of(reply.sought, [&](const SoughtWord& sought) {
           return sought.field != Field::Author && !sought.is_prefix &&
                  sought.word.size() >= fewest_letters && works_holding(generation, sought.word) <= few;
         });
}

std::string suggest_spelling(const Generation& generation, const SourcedQuery& typed, std::uint64_t total,
                             const CountMatches& count) {
  constexpr std::size_t least_gain = 10;
  const auto suspects = find_suspects(generation, typed);
  const auto rarest = std::ranges::min_element(suspects, {}, &Suspect::frequency);
  if (rarest == suspects.end() || rarest->is_name || rarest->word.size() < fewest_letters) return {};
  for (const Respelling& near : respellings_within(generation, rarest->word, 1)) {
    if (!may_be_slip_for(generation, rarest->frequency, near.text)) continue;
    if (fallibility(generation, rarest->word, rarest->frequency) < 1) break;
    const Edit edit = rarest->respelt(near.text);
    if (count({edited(typed.tree, {&edit, 1}), typed.text}) >= least_gain * total)
      return edited(typed.text, {&edit, 1});
  }
  return {};
}

std::vector<Token> words_that_titles_lack(Engine& engine, const SourcedQuery& typed, const Plan& plan,
                                          const Matches& matches, const CountMatches& count) {
  constexpr std::size_t fewest_titles = 3;
  constexpr std::size_t most_lacking = 3;
  if (std::ranges::any_of(matches,
                          [&](Match match) { return matches_without_body(engine, plan, match.doc); }))
    return {};
  std::vector<Suspect> words = find_suspects(engine.generation(), typed);
  if (words.size() < 3 || !std::ranges::all_of(words, &Suspect::may_be_dropped)) return {};
  std::ranges::stable_sort(words, {}, &Suspect::frequency);
  // From the rarest on, each word is kept if enough titles still hold it with those before it.
  Query kept;
  std::vector<Token> lacking;
  for (const Suspect& word : words) {
    kept.children.push_back(Query::word(word.word, Field::Title));
    if (count({kept, {}}) >= fewest_titles) continue;
    kept.children.pop_back();
    lacking.push_back(
        {word.word, static_cast<std::uint32_t>(word.begin), static_cast<std::uint32_t>(word.end)});
    if (kept.children.empty() || lacking.size() > std::min(most_lacking, words.size() / 2)) return {};
  }
  return lacking;
}

}  // namespace citedex
