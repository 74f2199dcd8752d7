// Stop words, and other English words that do not name a subject. Words must be folded.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/words/tokens.h"

namespace citedex {

/// Whether a word is English grammar rather than subject matter. Such words are still indexed. Ids and keys
/// depend on the answer, so it must never change.
bool is_stop_word(std::string_view word);

enum class WordRole {
  Subject,
  Small,   ///< Grammar: "of", "is", "how".
  Asking,  ///< Part of a request for literature: "recent papers", "please recommend".
};

/// The role of each of the `tokens` of `text`. Context matters: "work" is Asking in "recent work on joins"
/// but Subject in "work stealing", and "CAN" and the "in" of "in-memory" are Subject.
std::vector<WordRole> roles_of(std::string_view text, std::span<const Token> tokens);

/// The words that say what `text` is about, in order and without variants. Empty if it has none.
std::vector<std::string> subject_words(std::string_view text);

}  // namespace citedex
