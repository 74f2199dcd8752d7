// A query as a tree. This folder knows nothing of any index.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "indexer/store/terms/fields.h"

namespace citedex {

struct Filter {
  Field field;
  std::string value;
};

struct Query {
  enum class Kind {
    Word,    ///< Any form of any of `words`, which are spellings of one word.
    Prefix,  ///< Any word that starts with the one in `words`.
    Phrase,  ///< `words` exactly, side by side.
    Value,   ///< `text` as `field` understands it: a name, a venue, a type, or one identifier on each line.
    Years,
    And,     ///< With no children: every record.
    Or,      ///< With no children: none.
    Either,  ///< Ways to write one thing. Like Or, but only the best one scores.
    Not,
  };

  /// What else the last of a leaf's words stands for.
  enum class Reach {
    Usual,   ///< For a Word, its forms. For a Phrase, only its British or American spelling.
    Forms,   ///< The word's forms, even in a Phrase.
    Stem,    ///< Every word of its stem: "universe" for "university".
    Prefix,  ///< In a Phrase: every word that starts with it.
  };

  Kind kind = Kind::And;
  Field field = Field::Any;
  std::vector<std::string> words;
  std::string text;
  int first_year = 0;
  int last_year = 0;
  std::vector<Query> children;
  std::uint32_t begin = 0;  ///< Where a leaf was typed, in bytes.
  std::uint32_t end = 0;
  Reach reach = Reach::Usual;
  double weight = 1;  ///< A factor on the score of the leaf's words.
  double points = 0;  ///< The score of a match, for a Value of a Values::Lookup field.
  /// If set, a Value matches exactly these sorted works, and its `text` is only a label.
  std::shared_ptr<const std::vector<std::uint32_t>> works;

  static Query value(Field field, std::string_view text) {
    return {.kind = Kind::Value, .field = field, .text = std::string(text)};
  }
  static Query word(std::string word, Field field = Field::Any) {
    return {Kind::Word, field, {std::move(word)}};
  }
  static Query nothing() { return {Kind::Or}; }
  /// Makes a branch. A branch with one child is replaced by that child, unless it is a Not.
  static Query branch(Kind kind, std::vector<Query> children);
};

/// The clauses that must all match.
template <typename MaybeConstQuery>
std::span<MaybeConstQuery> clauses_of(MaybeConstQuery& query) {
  return query.kind == Query::Kind::And ? std::span(query.children) : std::span(&query, 1);
}

inline bool matches_everything(const Query& query) {
  return query.kind == Query::Kind::And && std::ranges::all_of(query.children, matches_everything);
}

/// As `--explain` shows it: (and gpu (or title:"deep learning" hetero*) (not year:2020..2021))
std::string to_string(const Query& query);

/// Calls `visit` with each leaf that counts in a record's favour, in the order typed. Only the first child of
/// an Either is visited.
template <typename Visit>
void for_each_sought_leaf(const Query& query, Visit&& visit) {
  using Kind = Query::Kind;
  if (query.kind == Kind::Either) {
    for_each_sought_leaf(query.children.front(), visit);
  } else if (query.kind == Kind::And || query.kind == Kind::Or) {
    for (const Query& child : query.children) for_each_sought_leaf(child, visit);
  } else if (query.kind != Kind::Not) {
    visit(query);
  }
}

}  // namespace citedex
