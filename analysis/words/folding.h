// What one character beyond ASCII means to the tokenizer. Safe to call from any thread.
#pragma once

#include <string>

namespace citedex {

enum class CharacterKind {
  Separator,
  Joiner,  ///< A hyphen or an apostrophe: the words around it are also written as one.
  Letter,  ///< Or a digit, or a mark that belongs to the letter before it.
  Greek,   ///< On its own it is a symbol that people spell out: omega.
  Solo,    ///< Of a script written without spaces.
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
