// JSON from an unknown source. Its members are read like a table's columns.
#pragma once

#include <string_view>
#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_other_json(std::string_view head);

/// A nested member is named by its path, as in "journal.name".
void read_other_json(Input& input, Sink& sink);

}  // namespace citedex
