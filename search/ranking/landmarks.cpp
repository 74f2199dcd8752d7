#include "search/ranking/landmarks.h"

#include <algorithm>

#include "analysis/text/join.h"
#include "analysis/words/stop_words.h"
#include "search/lookup/glossary.h"
#include "search/ranking/constants.h"
#include "search/ranking/usage.h"

namespace citedex {
namespace {

constexpr std::size_t max_words_around_name = 3;

double share_of(NameKind kind, std::span<const std::string_view> words) {
  if (kind == NameKind::Part) return ranking.part_named_share;
  if (kind == NameKind::Presented) return ranking.presented_share;
  const bool is_other_form = words.size() == 1 && (kind == NameKind::PluralTitle) != is_plural(words.front());
  return (is_other_form ? ranking.other_name_worth : 1) * ranking.named_share;
}

}  // namespace

bool is_cited_for_name(const Generation& generation, const Landmark& row) {
  return row.kind == Landmark::Cited &&
         row.citers >= ranking.least_specificity * citations_of_main(generation.globals(), row.work).cited_by;
}

Landmarks::Landmarks(Engine& engine, const Plan& plan) {
  const auto& terms = plan.sought_terms();
  if (terms.size() > max_name_words) return;
  std::vector<std::string_view> words;
  for (const Term* term : terms) words.emplace_back(term->word);
  for (std::size_t first = 0; first < terms.size(); ++first) {
    double rarity = 0;
    for (std::size_t end = first + 1; end <= terms.size(); ++end) {
      const Field field = terms[end - 1]->field;
      if (field != Field::Any && field != Field::Title) break;
      rarity += terms[end - 1]->rarity;
      const std::size_t others = terms.size() - (end - first);
      if (others == 0 || (others <= max_words_around_name && !is_stop_word(words[first])))
        add_name(engine, std::span(words).subspan(first, end - first), rarity, others == 0);
    }
  }
  add_long_forms(engine, plan.query(), terms.size() == 1);
}

void Landmarks::add_long_forms(Engine& engine, const Query& query, bool is_whole) {
  if (query.kind == Query::Kind::Not) return;
  for (const Query& child : query.children) add_long_forms(engine, child, is_whole);
  if (query.kind != Query::Kind::Phrase || query.reach != Query::Reach::Forms) return;
  double rarity = 0;
  for (const Term& term : look_up_terms(engine.generation(), query)) rarity += query.weight * term.rarity;
  add_name(engine, std::vector<std::string_view>(query.words.begin(), query.words.end()), rarity, is_whole);
  if (!is_whole) return;
  // Compute a phrase's landmarks here. The table has only single words, since an update could not cheaply
  // find a phrase's titles.
  for (const auto [doc, priority] :
       Uptake(engine.segments(), Usage(engine, query).mentions()).early_mentions())
    award(doc, First, ranking.first_use_share * priority * rarity);
}

void Landmarks::add_name(Engine& engine, std::span<const std::string_view> words, double rarity,
                         bool is_whole) {
  const Generation& generation = engine.generation();
  const double worth = (is_whole ? 1 : ranking.partial_worth) * rarity;
  std::vector<Namesake> named = works_named(generation, name_key(words));
  if (!is_whole) std::erase_if(named, [](Namesake work) { return !is_main_title(work.kind); });
  for (const auto [doc, kind] : named) award(doc, Named, share_of(kind, words) * worth);
  if (!is_whole && (words.size() > 1 || !has_enough_citations(generation))) return;

  // "R-Tree" is indexed as one word too.
  for (const Landmark& row : landmarks_of(generation, join(words, ""))) {
    const double points = worth * row.strength / Landmark::full;
    if (is_cited_for_name(generation, row)) award(row.work, Cited, ranking.cited_share * points);
    // Titles that write several words as one are too few to tell who was first.
    if (!is_whole || words.size() > 1) continue;
    if (row.kind == Landmark::EarlyMention) award(row.work, First, ranking.first_use_share * points);
    if (row.kind == Landmark::FirstNamed && std::ranges::count(named, row.work, &Namesake::doc) != 0)
      award(row.work, First, ranking.first_named_share * points);
  }
  if (words.size() > 1) add_first_named(engine, join(words, ""), named, rarity);
}

// A title that spells the name as several words is not a mention of the joined word, so the table lacks it.
void Landmarks::add_first_named(Engine& engine, std::string word, std::span<const Namesake> named,
                                double rarity) {
  if (std::ranges::none_of(named, is_main_title, &Namesake::kind)) return;
  const Usage usage(engine, std::move(word));
  if (usage.mentions().size() <= named.size()) return;
  const Uptake uptake(engine.segments(), usage.mentions());
  for (const auto [doc, kind] : named) {
    if (is_main_title(kind))
      award(doc, First,
            ranking.first_named_share * uptake.priority(engine.segments().row(doc).year) * rarity);
  }
}

void Landmarks::award(DocId doc, Kind kind, double points) {
  Score& amount = bonuses_[doc][kind];
  amount = std::max(amount, static_cast<Score>(points * score_unit));
}

}  // namespace citedex
