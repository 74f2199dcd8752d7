// Guesses which part of a reference string is the title, in order to look up candidates.
#pragma once

#include <string>
#include <vector>

#include "corpus/comparison/printed/text.h"

namespace citedex {

/// Up to 20 stretches that may be the title, the likeliest first.
std::vector<std::string> possible_titles(const PrintedText& text);

}  // namespace citedex
