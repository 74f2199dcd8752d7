// OpenCitations' JSON: the records of Meta, and the citations of the Index.
#pragma once

#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_opencitations_json(std::string_view head);

/// A row with "citing" and "cited" is a Link. A record with no title is kept, as it ties an OMID to a DOI.
void read_opencitations_json(Input& input, Sink& sink);

}  // namespace citedex
