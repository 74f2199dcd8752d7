// A query resolved against one generation: words have become terms, and names have become numbers. A plan is
// plain data. native/ and xapian/ each compile it, and score_of() defines what they must find.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/plan/term.h"

namespace citedex {

/// The people or venues that a typed name led to, by their numbers.
struct ResolvedName {
  Field field = Field::Author;
  std::string text;
  std::vector<std::uint32_t> taken_for;
  std::vector<std::uint32_t> others;  ///< Likely too, but not searched for.
};

struct Clause {
  enum class Kind {
    Term,    ///< The only item of `terms`.
    Phrase,  ///< `terms`, side by side.
    Works,   ///< Those in `works`, with their scores there.
    Values,  ///< The works that have one of `values` in `field`. They score 0.
    And,     ///< With no children: every work.
    Or,
    Not,
  };

  Kind kind = Kind::And;
  std::vector<Term> terms;
  Matches works;
  Field field = Field::Any;
  std::vector<std::uint32_t> values;  ///< Sorted.
  Combine combine = Combine::Sum;     ///< How an Or combines its children's scores.
  std::vector<Clause> children;
  std::optional<ResolvedName> name;  ///< Only reported in the reply; it does not affect matching.
};

class Plan {
 public:
  Plan(const Generation& generation, Query query);
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  const Query& query() const { return query_; }
  const Clause& root() const { return root_; }
  /// The words that count in a record's favour, in the order typed.
  const std::vector<const Term*>& sought_terms() const { return sought_terms_; }

 private:
  Query query_;
  Clause root_;
  std::vector<const Term*> sought_terms_;
};

/// The score of one work, given its text. Nothing if it does not match.
std::optional<Score> score_of(const Clause& clause, const GlobalTables& globals, Place work, Text text);

}  // namespace citedex
