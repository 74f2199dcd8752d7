// Advice for a query with only a few matches. It is not corrected, but its matches may hide what was meant.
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

/// A full text holds almost any words. If `matches` match only through their full texts, and several titles
/// have all but a few of the commoner query words, this returns those few words.
std::vector<Token> words_that_titles_lack(Engine& engine, const SourcedQuery& typed, const Plan& plan,
                                          const Matches& matches, const CountMatches& count);

}  // namespace citedex
