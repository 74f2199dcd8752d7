// How the tokenizer treats each non-ASCII character. Safe to call from any thread.
#pragma once

#include <string>

namespace citedex {

enum class CharacterKind {
  Separator,
  Joiner,  ///< A hyphen or an apostrophe: the words around it are also written as one.
  Letter,  ///< Also a digit or a combining mark.
  Greek,   ///< A lone Greek letter is indexed by its name: "omega".
  Solo,    ///< A character of a script written without spaces; each is a token.
};

struct Folding {
  CharacterKind kind = CharacterKind::Separator;
  std::string text;     ///< In lower case and without accents. Empty for a lone accent.
  std::string digraph;  ///< The "ue" of "ü"; otherwise the same as `text`.
};

/// The returned reference stays valid as long as the calling thread runs.
const Folding& fold_character(char32_t code_point);

/// "omega" for a folded Greek letter, or "" for any other text.
std::string_view greek_letter_name(std::string_view letter);

}  // namespace citedex
