// Crossref's works: pages of its API, single works, and its data files as "items" or as lines.
#pragma once

#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_crossref(std::string_view head);

/// A reference keeps its DOI, its printed text and its parts, as far as the publisher gave them.
void read_crossref(Input& input, Sink& sink);

}  // namespace citedex
