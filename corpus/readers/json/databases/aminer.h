// AMiner's citation network as JSON, versions 10 to 14, in an array or one paper to a line.
#pragma once

#include <string_view>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_aminer_json(std::string_view head);

/// Also reads MongoDB's NumberInt(7), which version 13 is published with.
void read_aminer_json(Input& input, Sink& sink);

}  // namespace citedex
