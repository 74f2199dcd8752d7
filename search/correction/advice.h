// For a query that has a few matches, and so is not corrected, though they may hide what is meant.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/words/tokens.h"
#include "search/correction/correction.h"

namespace citedex {

/// A quick test that rules out most replies before suggest_spelling() is tried.
bool may_hold_typo(const Generation& generation, const Reply& reply);

/// The query with its rarest word respelt, if that is a typo that a few records share. Otherwise "".
std::string suggest_spelling(const Generation& generation, const SourcedQuery& typed, std::uint64_t total,
                             const CountMatches& count);

/// A long text holds almost any words. If only the bodies of `matches` hold them all, and several titles lack
/// just a few of the commoner words, it gives those.
std::vector<Token> words_that_titles_lack(Engine& engine, const SourcedQuery& typed, const Plan& plan,
                                          const Matches& matches, const CountMatches& count);

}  // namespace citedex
