// arXiv's metadata snapshot, a preprint to a line.
#pragma once

#include <string_view>
#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_arxiv_json(std::string_view head);

/// The DOI and the journal that an item names are its publication's, so they are kept only as further fields.
void read_arxiv_json(Input& input, Sink& sink);

}  // namespace citedex
