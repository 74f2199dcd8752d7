// Extracts selected triples from Turtle or N-Triples, much faster than a full parser. It checks only enough
// syntax to tell subjects, predicates and objects apart, and skips anything nested in brackets.
#pragma once

#include <string_view>

#include "corpus/input/input.h"

namespace citedex {

/// Receives the triples. URLs are fully expanded, and literals have no quotes or datatype. Views are valid
/// only during the call.
class TripleSkim {
 public:
  virtual ~TripleSkim() = default;

  /// A blank node comes as "_:label", or empty if it has no label.
  virtual void subject(std::string_view url) = 0;
  /// Returns whether the predicate's objects are wanted.
  virtual bool predicate(std::string_view url) = 0;
  virtual void object(std::string_view value) = 0;
};

/// Throws Error if the input is truncated or is clearly not Turtle.
void skim_turtle(Input& input, TripleSkim& skim);

/// Whether text that starts with `head` may be Turtle.
bool starts_like_turtle(std::string_view head);

}  // namespace citedex
