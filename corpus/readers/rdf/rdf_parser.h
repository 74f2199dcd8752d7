// Parses Turtle, and hence N-Triples, into a stream of triples with serd.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "corpus/input/input.h"
#include "corpus/readers/rdf/rdf_property.h"

namespace citedex {

struct Triple {
  std::string subject;   ///< A URL, or "_:label" for a blank node.
  RdfProperty property;  ///< The name is empty for a vocabulary that dblp's records do not use.
  std::size_t line = 0;
};

/// Throws Error, with the line, at the first fault of syntax. Whatever `take` throws passes through.
void parse_turtle(Input& input, const std::function<void(const Triple&)>& take);

}  // namespace citedex
