// Asks the table of keywords. ASCII letters may be in either case, and other text must be folded. Safe to
// call from any thread.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/keywords/cue.h"

namespace citedex {

/// Whether all of `text` is a keyword of one of the classes.
bool is_keyword(std::string_view text, Cues cues);

/// The length of the longest such keyword that `text` starts with, in whole words, or 0.
std::size_t leading_keyword(std::string_view text, Cues cues);

/// Whether some run of whole words in `text` is such a keyword.
bool holds_keyword(std::string_view text, Cues cues);

/// Like is_keyword() for folded text without its spaces, since a PDF may space out the letters of a heading.
bool spells_keyword(std::string_view letters, Cues cues);

/// The number that an ordinal or a month stands for, or 0.
int keyword_number(std::string_view word, Cues cues);

struct Keyword {
  std::string_view text;
  std::string_view language;  ///< By ISO 639: "mul" for names, and for what many languages share.
  Cues cues = 0;
  int number = 0;
  bool is_stem = false;  ///< Its last word may go on.
};

/// The whole table.
const std::vector<Keyword>& all_keywords();

}  // namespace citedex
