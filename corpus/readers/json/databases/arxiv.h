// arXiv's metadata snapshot, a preprint to a line.
#pragma once

#include <string_view>
#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_arxiv_json(std::string_view head);

/// An item's DOI and journal belong to the published version, so they are stored only in `extra`.
void read_arxiv_json(Input& input, Sink& sink);

}  // namespace citedex
