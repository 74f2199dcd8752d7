// Pseudo-relevance feedback. A question names its subject in few words, and its best matches (the models)
// supply more.
#pragma once

#include <span>

#include "search/matches/matches.h"
#include "search/plan/engine.h"

namespace citedex {

/// What each of `ranked` earns by sharing distinctive words with the first `model_works`, which must be the
/// best in order. Empty if none of those has an abstract, since titles alone say too little about a subject.
std::vector<Match> likeness_to_best(Engine& engine, std::span<const Match> ranked);

/// What each of `docs` earns by resembling the works that have one of `names` in their titles. A paper seldom
/// contains the nickname that later papers give it. Empty if no title has any of the names.
std::vector<Match> likeness_to_mentions(Engine& engine, std::span<const std::string> names,
                                        std::span<const DocId> docs);

}  // namespace citedex
