// PubMed's MEDLINE text (.nbib), which PMC and ERIC write too.
#pragma once

#include <string_view>
#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

bool recognizes_medline(std::string_view head);

/// A record has no closing line, so truncation is inferred from missing tags. A last record that seems
/// truncated is skipped.
void read_medline(Input& input, Sink& sink);

}  // namespace citedex
