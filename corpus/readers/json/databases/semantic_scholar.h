// Semantic Scholar's papers: replies of its API, and its bulk data.
#pragma once

#include <string_view>
#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_semantic_scholar(std::string_view head);

/// For a list of citations or references, reads the listed works.
void read_semantic_scholar(Input& input, Sink& sink);

}  // namespace citedex
