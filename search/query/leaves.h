// The pieces of a query that hold no operator. `offset` is where the text starts in the whole query.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analysis/text/ascii.h"
#include "analysis/text/quotes.h"
#include "search/query/query.h"

namespace citedex {

/// The length in bytes of the quotation mark that `text` starts with, or 0.
constexpr std::size_t quote_length(std::string_view text) {
  for (const std::string_view quote : quotation_marks) {
    if (text.starts_with(quote)) return quote.size();
  }
  return 0;
}

/// A clause for each word or compound of `text`; none if it is all punctuation.
std::vector<Query> word_clauses(std::string_view text, Field field, std::size_t offset = 0);

/// Whether `text` ends in a word and a star. One capital and a star is a name: "A*", "R*".
constexpr bool is_prefix(std::string_view text) {
  if (!text.ends_with('*')) return false;
  text.remove_suffix(1);
  const bool is_one_letter = text.size() == 1 || (text.size() > 1 && is_space(text[text.size() - 2]));
  return !text.empty() && !is_space(text.back()) && !(is_one_letter && is_upper(text.back()));
}

/// As word_clauses(), but the last word is only the start of one.
std::vector<Query> prefix_clauses(std::string_view text, Field field, std::size_t offset);

std::optional<Query> phrase_clause(std::string_view text, Field field, std::size_t offset);

/// Whether `text` in this field is one value, such as a name, rather than words. A field with both tags and
/// words takes a value after "=".
constexpr bool takes_value(Field field, std::string_view text) {
  if (field == Field::Any) return false;
  const FieldInfo& info = field_info(field);
  return info.values == Values::Tags && has_words(info) ? text.starts_with('=') : info.values != Values::None;
}

/// Returns nothing if the field is the year and `text` is not a year or a range of years.
std::optional<Query> value_clause(std::string_view text, Field field, std::size_t offset);

}  // namespace citedex
