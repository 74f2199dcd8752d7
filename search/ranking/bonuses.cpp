#include "search/ranking/bonuses.h"

#include <algorithm>
#include <numeric>

namespace citedex {
namespace {

// As shares of the rarity of the words concerned.
constexpr double exact_title_share = 1.0;
constexpr double title_start_share = 0.3;
constexpr double word_order_share = 0.3;
constexpr double first_author_share = 0.3;

Text field_of(Text text, Field field) {
  return {std::ranges::lower_bound(text, field, {}, &TextWord::field),
          std::ranges::upper_bound(text, field, {}, &TextWord::field)};
}

}  // namespace

Bonuses::Bonuses(const Workspace& workspace, const Plan& plan)
    : workspace_(workspace), terms_(plan.sought_terms()) {
  for (const Term* term : terms_) total_rarity_ += term->rarity;
}

// How many of the query's first words, as typed, are the title's first words.
std::size_t Bonuses::common_start(const PlacedSegment& segment, Text title) const {
  std::size_t count = 0;
  for (const TextWord word : title) {
    if (word.is_variant()) continue;
    const Form* form = count < terms_.size() ? terms_[count]->form_of(segment, word) : nullptr;
    if (form == nullptr || !form->is_typed) break;
    ++count;
  }
  return count;
}

// Neighbours in the query earn most when they are neighbours in the title, in the same order.
double Bonuses::word_order(const PlacedSegment& segment, Text text) const {
  double sum = 0;
  for (std::size_t i = 1; i < terms_.size(); ++i) {
    int since_first = 0;
    int closest = 0;
    for (const TextWord word : text) {
      if (word.is_variant()) continue;
      if (since_first != 0 && terms_[i]->form_of(segment, word) != nullptr &&
          (closest == 0 || since_first < closest)) {
        closest = since_first;
      }
      since_first =
          terms_[i - 1]->form_of(segment, word) != nullptr ? 1 : since_first + (since_first != 0 ? 1 : 0);
    }
    if (closest != 0) sum += std::min(terms_[i - 1]->rarity, terms_[i]->rarity) / closest;
  }
  return sum;
}

double Bonuses::first_author(const PlacedSegment& segment, Text text) const {
  const Text byline = field_of(text, Field::Author);
  if (byline.empty()) return 0;
  const Text first(byline.begin(), std::find_if(byline.begin() + 1, byline.end(),
                                                [](TextWord word) { return word.starts_item(); }));
  double sum = 0;
  for (const Term* term : terms_) {
    if (std::ranges::any_of(first, [&](TextWord word) { return term->form_of(segment, word) != nullptr; }))
      sum += term->rarity;
  }
  return sum;
}

Bonuses::Amounts Bonuses::amounts(DocId doc) {
  const auto [segment, work] = workspace_.segments().place(&Extent::works, doc);
  const Text text = segment->texts[work];
  const Text title = field_of(text, Field::Title);
  const bool starts_title = common_start(segment, title) == terms_.size();
  const bool is_title = starts_title && field_lengths(title).front() == terms_.size();
  const auto score = [](double amount) { return static_cast<Score>(amount * score_unit); };
  Amounts amounts{};
  amounts[ExactTitle] = score(is_title ? exact_title_share * total_rarity_ : 0);
  amounts[TitleStart] = score(starts_title && terms_.size() > 1 ? title_start_share * total_rarity_ : 0);
  amounts[WordOrder] = score(word_order_share * word_order(segment, title));
  amounts[FirstAuthor] = score(first_author_share * first_author(segment, text));
  return amounts;
}

Score Bonuses::total(DocId doc) {
  const Amounts all = amounts(doc);
  return std::accumulate(all.begin(), all.end(), Score{0});
}

void Bonuses::explain(DocId doc, std::vector<ScorePart>& parts) {
  static constexpr std::array<const char*, KindCount> reasons = {"exact title", "start of the title",
                                                                 "words in order", "first author"};
  const Amounts all = amounts(doc);
  for (std::size_t kind = 0; kind < all.size(); ++kind) {
    if (all[kind] != 0) parts.push_back({reasons[kind], all[kind] / score_unit});
  }
}

std::vector<ScorePart> explain_words(Workspace& workspace, const Plan& plan, DocId doc) {
  std::vector<ScorePart> parts;
  const auto explain = [&](const auto& self, const Query& clause) -> void {
    const auto score = Plan(workspace, clause).score_of(doc).value_or(0);
    if (score == 0) return;
    if (clause.kind == Query::Kind::And || clause.kind == Query::Kind::Or) {
      for (const Query& child : clause.children) self(self, child);
    } else {
      parts.push_back({to_string(clause), score / score_unit});
    }
  };
  explain(explain, plan.query());
  return parts;
}

}  // namespace citedex
