// dblp's RDF as Turtle or N-Triples, in today's schema or in the D2R vocabulary.
#pragma once

#include <cstddef>
#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

/// All triples about a work, its signatures or a person must lie within this many triples of the first one. A
/// smaller file may thus be in any order, and a dump needs little memory.
inline constexpr std::size_t rdf_reach = 1'000'000;

bool recognizes_rdf(std::string_view head);

/// Throws Error for bad syntax, and for triples that lie too far apart.
void read_rdf(Input& input, Sink& sink);

/// Like read_rdf(), with a reach other than `rdf_reach`.
void read_rdf_within(std::size_t reach, Input& input, Sink& sink);

}  // namespace citedex
