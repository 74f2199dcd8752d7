#include "search/ranking/bonuses.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/ranking/constants.h"
#include "search/ranking/order.h"

namespace citedex {
namespace {

// A word scores by its best form. This is the extra score if the occurrences of all its forms are counted
// together.
double several_forms(const PlacedSegment& segment, Text text, const Term& term) {
  const FieldCounts lengths = field_lengths(text);
  FieldCounts of_all{};
  std::uint32_t best = 0;
  for (const Form& form : term.segments[segment.index].forms) {
    FieldCounts of_form{};
    for (const TextWord word : text) {
      if (term.form_of(segment, word) != &form) continue;
      ++of_form[static_cast<std::size_t>(word.field())];
      ++of_all[static_cast<std::size_t>(word.field())];
    }
    best = std::max(best, impact(of_form, lengths));
  }
  return term.rarity * 2 * (impact(of_all, lengths) - best) / (max_impact + 1);
}

double log_share(std::uint32_t citations, double for_full_bonus) {
  return citations == 0 ? 0 : std::min(1.0, std::log1p(citations) / std::log1p(for_full_bonus));
}

}  // namespace

Bonuses::Bonuses(Engine& engine, const Plan& plan, bool is_question)
    : engine_(engine), terms_(plan.sought_terms()), is_question_(is_question) {
  prefilters_.resize(engine.segments().size());
  for (const Term* term : terms_) {
    total_rarity_ += term->rarity;
    for (std::size_t segment = 0; segment < prefilters_.size(); ++segment) {
      Prefilter& prefilter = prefilters_[segment];
      for (const Form& form : term->segments[segment].forms) {
        for (std::size_t i = 0; i < std::min<std::size_t>(form.words.size(), prefilter.size()); ++i)
          prefilter.set((form.words.begin + i) % prefilter.size());
      }
    }
  }
}

void Bonuses::compare_citations(std::span<const DocId> candidates) {
  if (engine_.globals().most_cited.size() == 0) return;
  most_citations_ = ranking.citations_of_standard_work;
  for (const DocId doc : candidates)
    most_citations_ =
        std::max<double>(most_citations_, times_cited(engine_.globals(), doc, engine_.segments().row(doc)));
  breadth_ = std::min(1.0, static_cast<double>(candidates.size()) / rerank_depth);
}

double Bonuses::start_share() const {
  return terms_.size() > 1 ? ranking.title_start_share : ranking.first_word_share;
}

double Bonuses::citations_share(std::uint32_t citations) const {
  // The bonus is scaled to one word, so that in a long query citations do not make up for a missing word.
  const double usual = (is_question_ ? ranking.question_citations_share : ranking.citations_share) *
                       log_share(citations, ranking.citations_for_full_bonus) /
                       static_cast<double>(terms_.size());
  if (breadth_ == 0) return usual;
  const double standing = log_share(citations, most_citations_);
  // A standard work can earn the title-start bonus too, even if its title does not begin with the subject.
  const double most = ranking.standard_work_share + (common_start_ == terms_.size() ? 0 : start_share());
  return std::max(usual, most * breadth_ * standing * standing);
}

void Bonuses::read(const PlacedSegment& segment, Text text) {
  findings_.assign(terms_.size(), {});
  common_start_ = 0;
  title_length_ = 0;
  family_name_ = 0;
  std::uint32_t items = 0;
  for (const TextWord word : text) {
    items += word.starts_item() && word.field() == Field::Author ? 1 : 0;
    if (items > 1 || word.field() > Field::Author) break;
    family_name_ += word.is_variant() ? 0 : 1;
    title_length_ = items == 0 ? family_name_ : title_length_;
  }
  const Prefilter& prefilter = prefilters_[segment.index];
  std::uint32_t position = 0;
  for (const TextWord word : text) {
    position += word.is_variant() ? 0 : 1;
    if (!prefilter[word.word() % prefilter.size()]) continue;
    for (std::uint32_t term = 0; term < terms_.size(); ++term) {
      if (const Form* form = terms_[term]->form_of(segment, word))
        note({term, position, word, form->is_typed});
    }
  }
}

void Bonuses::note(const Occurrence& occurrence) {
  const auto [term, position, word, is_typed] = occurrence;
  const Field field = word.field();
  Findings& found = findings_[term];
  // A variant, such as the "c" of C++, is not how the title spells the word.
  if (field == Field::Title && is_typed && !word.is_variant()) {
    found.is_typed_in_title = true;
    if (term == common_start_ && position == term + 1) ++common_start_;
  }
  if (field == Field::Author && position <= family_name_)
    found.in_first_author = position == family_name_ ? 1 : ranking.given_name_worth;

  const auto nearness_to = [&](const Findings& other) {
    if (other.last_field != field || other.last_position == occurrence.position || field == Field::Author)
      return 0.0;
    return (field == Field::Title ? 1 : ranking.outside_title_worth) /
           (occurrence.position - other.last_position);
  };
  if (term > 0) found.nearness = std::max(found.nearness, nearness_to(findings_[term - 1]));
  if (term + 1 < findings_.size()) {
    Findings& next = findings_[term + 1];
    next.nearness = std::max(next.nearness, ranking.reversed_order_worth * nearness_to(next));
  }

  if (found.last_position != 0 && found.last_word != word.word()) found.has_several_forms = true;
  found.last_position = position;
  found.last_field = field;
  found.last_word = word.word();
}

Bonuses::Amounts Bonuses::amounts(DocId doc) {
  const auto [segment, work] = engine_.segments().place(&Extent::works, doc);
  const Text text = engine_.text(doc);
  read(segment, text);
  std::array<double, KindCount> sums{};
  if (common_start_ == terms_.size()) {
    if (title_length_ == terms_.size()) sums[ExactTitle] = ranking.exact_title_share * total_rarity_;
    sums[TitleStart] = start_share() * total_rarity_;
  }
  for (std::size_t i = 0; i < terms_.size(); ++i) {
    const Findings& found = findings_[i];
    const double rarity = terms_[i]->rarity;
    if (found.is_typed_in_title && !is_question_) sums[TypedInTitle] += ranking.typed_in_title_share * rarity;
    if (found.has_several_forms && is_question_)
      sums[SeveralForms] += several_forms(segment, text, *terms_[i]);
    sums[FirstAuthor] += ranking.first_author_share * found.in_first_author * rarity;
    if (i > 0) {
      sums[WordOrder] += (is_question_ ? ranking.question_nearness_share : ranking.nearness_share) *
                         found.nearness * std::min(terms_[i - 1]->rarity, rarity);
    }
  }
  sums[Citations] = citations_share(times_cited(engine_.globals(), doc, segment->rows[work])) * total_rarity_;
  Amounts amounts{};
  std::ranges::transform(sums, amounts.begin(),
                         [](double sum) { return static_cast<Score>(sum * score_unit); });
  return amounts;
}

Score Bonuses::total(DocId doc) {
  const Amounts all = amounts(doc);
  return std::accumulate(all.begin(), all.end(), Score{0});
}

void Bonuses::explain(DocId doc, std::vector<ScorePart>& parts) {
  static constexpr std::array<const char*, KindCount> reasons = {
      "exact title",          "start of the title",

      "title words as typed", "words close together", "several forms of a word", "first author", "citations"};
  const Amounts all = amounts(doc);
  for (std::size_t kind = 0; kind < all.size(); ++kind) {
    if (all[kind] != 0) parts.push_back({reasons[kind], all[kind] / score_unit});
  }
}

std::vector<ScorePart> explain_words(Engine& engine, const Plan& plan, DocId doc) {
  std::vector<ScorePart> parts;
  const auto score_for = [&](const Query& clause) {
    return engine.score(Plan(engine.generation(), clause), doc).value_or(0);
  };
  const auto explain = [&](const auto& self, const Query& clause) -> void {
    const auto score = score_for(clause);
    if (score == 0) return;
    if (clause.kind == Query::Kind::And || clause.kind == Query::Kind::Or) {
      for (const Query& child : clause.children) self(self, child);
    } else if (clause.kind == Query::Kind::Either && clause.children.back().field == Field::Doi) {
      // Name only the alternative that scored, since the whole list of standard works would fill the line.
      const auto way = std::ranges::find(clause.children, score, score_for);
      parts.push_back({to_string(way == clause.children.end() ? clause : *way), score / score_unit});
    } else {
      parts.push_back({to_string(clause), score / score_unit});
    }
  };
  explain(explain, plan.query());
  return parts;
}

}  // namespace citedex
