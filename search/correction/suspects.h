// The leaves of a query that a correction may change, and the edits that it can choose for each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/correction/correction.h"
#include "search/query/edits.h"

namespace citedex {

struct Suspect {
  std::size_t begin;
  std::size_t end;
  std::string word;  ///< The folded word, or a whole name as typed.
  Field field = Field::Any;
  std::size_t frequency = 0;
  bool is_name = false;
  std::optional<std::size_t> place_in_phrase;
  /// True for a plain word that all matches must have. A word with a field, quotes or an operator was asked
  /// for on purpose.
  bool may_be_dropped = false;
  /// The range that is removed if the word is dropped. It includes the "R" of "R-tree" and the "3" of
  /// "MOSS-3".
  std::size_t whole_begin = begin;
  std::size_t whole_end = end;

  Edit left_out() const { return {whole_begin, whole_end, {}, {}, place_in_phrase}; }
  /// `words` is folded, and may be two words that were typed as one.
  Edit respelt(const std::string& words) const;
  /// Turns the word into a prefix. The word must not be in a phrase.
  Edit completed() const;
  /// Turns the word into a name or initials. `text` is how the value is shown.
  Edit as_value(Field value_field, std::string_view value, std::string text) const {
    return {begin, end, Query::value(value_field, value), std::move(text)};
  }
};

/// The suspects in the order typed. Optional words are left out.
std::vector<Suspect> find_suspects(const Generation& generation, const SourcedQuery& query);

/// Whether the word is mostly an author's name.
bool is_byline(const Generation& generation, const Suspect& suspect);

}  // namespace citedex
