#include "search/plan/term.h"

#include <algorithm>
#include <cmath>

#include "analysis/words/english.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

constexpr double other_form_worth = 0.8;

void add_word(Term::InSegment& found, std::uint32_t word, bool is_typed) {
  if (std::ranges::none_of(found.forms, [&](const Form& form) { return form.words.holds(word); })) {
    found.forms.push_back({{word, word + 1}, 0, is_typed});
  }
}

using Reach = Query::Reach;

/// A word of the query, and what its other forms have in common with it.
class FormFinder {
 public:
  FormFinder(std::string_view typed, Reach reach)
      : typed_(typed),
        reach_(reach),
        spelling_(american_spelling(typed)),
        stem_(stem(typed)),
        derivation_(derivation(typed, stem_)) {}

  /// `spellings` start with the typed word.
  void add_forms(Term::InSegment& found, const Segment& segment,
                 std::span<const std::string> spellings) const {
    const auto derived = pairs_with_key(segment.stems, stem_hash(stem_));
    for (const std::string& spelling : spellings) {
      // Scanning the few words with this stem is quicker than searching the vocabulary.
      const auto known =
          std::ranges::find_if(derived, [&](Pair pair) { return segment.words[pair.value] == spelling; });
      if (const auto word = known != derived.end() ? known->value : segment.find_word(spelling))
        add_word(found, *word, /*is_typed=*/true);
    }
    // The stem table omits a word that is its own stem.
    if (const auto word = stem_ == typed_ ? std::nullopt : segment.find_word(stem_);
        word && stem(stem_) == stem_)
      add_if_form(found, *word, stem_);
    // A word that has the stem's hash and starts with all but the stem's last letter needs no check by the
    // stemmer.
    const auto start = std::string_view(stem_).substr(0, std::max<std::size_t>(stem_.size(), 5) - 1);
    for (const Pair& pair : derived) {
      const std::string_view word = segment.words[pair.value];
      if (word == typed_) continue;
      if ((start.size() >= 4 && word.starts_with(start)) || stem(word) == stem_)
        add_if_form(found, pair.value, word);
    }
  }

 private:
  void add_if_form(Term::InSegment& found, std::uint32_t row, std::string_view word) const {
    const bool is_typed = american_spelling(word) == spelling_;
    if (is_typed || reach_ == Reach::Stem ||
        (reach_ == Reach::Forms && derivation(word, stem_) == derivation_))
      add_word(found, row, is_typed);
  }

  std::string typed_;
  Reach reach_;
  std::string spelling_;
  std::string stem_;
  std::string derivation_;
};

// Here Reach::Usual has its meaning for phrases: only other spellings match, and no other forms.
Term look_up(const Generation& generation, const Query& leaf, std::span<const std::string> spellings,
             Reach reach) {
  Term term{spellings.front(), leaf.field};
  const auto finder = reach == Reach::Prefix ? std::nullopt : std::optional(FormFinder(term.word, reach));
  for (const PlacedSegment& segment : generation.segments()) {
    Term::InSegment& found = term.segments.emplace_back();
    if (finder) {
      finder->add_forms(found, *segment.tables, spellings);
    } else if (const WordRange words = segment->words_starting_with(term.word); words.size() != 0) {
      found.forms.push_back({words, 0, true});
    }
    for (const Form& form : found.forms) {
      found.span = found.span.size() == 0 ? form.words
                                          : WordRange{std::min(found.span.begin, form.words.begin),
                                                      std::max(found.span.end, form.words.end)};
      for (auto word = form.words.begin; word < form.words.end; ++word) {
        found.postings += segment->word_frequencies[word];
        term.frequency += generation.frequency(segment, word);
      }
    }
  }
  // All forms share one rarity, or a rare form would outrank the one that was typed.
  term.rarity = rarity_of(generation, term.frequency);
  for (auto& found : term.segments) {
    for (Form& form : found.forms) {
      const double worth = leaf.weight * term.rarity * (form.is_typed ? 1 : other_form_worth);
      form.weight = static_cast<Score>(std::ceil(worth * 2 * score_unit / (max_impact + 1)));
    }
  }
  return term;
}

}  // namespace

double rarity_of(const Generation& generation, std::size_t frequency) {
  const auto works = static_cast<double>(generation.manifest().summary.records);
  const double holders = std::min(works, static_cast<double>(frequency));
  return std::log(1 + (works - holders + 0.5) / (holders + 0.5));
}

std::vector<Term> look_up_terms(const Generation& generation, const Query& leaf) {
  if (leaf.kind == Query::Kind::Prefix) return {look_up(generation, leaf, leaf.words, Reach::Prefix)};
  if (leaf.kind == Query::Kind::Word)
    return {look_up(generation, leaf, leaf.words, leaf.reach == Reach::Stem ? Reach::Stem : Reach::Forms)};
  std::vector<Term> terms;
  for (const std::string& word : leaf.words)
    terms.push_back(
        look_up(generation, leaf, {&word, 1}, &word == &leaf.words.back() ? leaf.reach : Reach::Usual));
  return terms;
}

}  // namespace citedex
