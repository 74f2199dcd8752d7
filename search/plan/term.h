#pragma once

#include <string>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"
#include "search/query/query.h"

namespace citedex {

/// The indexed words that match a word of the query, and the factor for their impacts.
struct Form {
  WordRange words;
  Score weight;
  bool is_typed;
};

/// One word of a query, looked up in every segment.
struct Term {
  struct InSegment {
    std::vector<Form> forms;
    WordRange span;  ///< Covers all the forms, and so rules out most words in one comparison.
    std::size_t postings = 0;
  };

  std::string word;
  Field field = Field::Any;
  double rarity = 0;  ///< BM25's idf, over the whole index.
  std::size_t frequency = 0;
  std::vector<InSegment> segments;

  /// The form that `candidate` is, if any.
  const Form* form_of(const PlacedSegment& segment, TextWord candidate) const {
    if (!segments[segment.index].span.holds(candidate.word())) return nullptr;
    if (field != Field::Any && field != candidate.field()) return nullptr;
    for (const Form& form : segments[segment.index].forms) {
      if (form.words.holds(candidate.word())) return &form;
    }
    return nullptr;
  }
};

/// The score of the term's best form in a work's text. Nothing if it holds none.
inline std::optional<Score> score_in(const PlacedSegment& segment, Text text, const Term& term) {
  const WordRange span = term.segments[segment.index].span;
  const Score best = best_impact_in(text, term.field, [&](TextWord word) -> Score {
    const Form* form = span.holds(word.word()) ? term.form_of(segment, word) : nullptr;
    return form == nullptr ? 0 : form->weight;
  });
  return best == 0 ? std::nullopt : std::optional(best);
}

/// The terms of a Word, a Prefix or a Phrase: one for each word of a phrase, otherwise one.
std::vector<Term> look_up_terms(const Generation& generation, const Query& leaf);

/// BM25's idf for a document frequency.
double rarity_of(const Generation& generation, std::size_t frequency);

}  // namespace citedex
