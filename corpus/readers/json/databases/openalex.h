// OpenAlex's works: pages of its API, single works and the lines of its snapshot.
#pragma once

#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_openalex(std::string_view head);

/// A record's id is the bare "W…". It has an arXiv id only if the work is the preprint itself.
void read_openalex(Input& input, Sink& sink);

}  // namespace citedex
