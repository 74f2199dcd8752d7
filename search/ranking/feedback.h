// A question names its subject in few words, and the works that answer it best supply more.
#pragma once

#include <span>

#include "indexer/schema/generation.h"
#include "search/matching/matcher.h"

namespace citedex {

/// For each of `ranked`, which has the best first: what it earns by sharing the telling words of the first
/// few. Empty if none of those has an abstract, since titles alone say too little about a subject.
std::vector<Match> likeness_to_best(const Generation& generation, std::span<const Match> ranked);

}  // namespace citedex
