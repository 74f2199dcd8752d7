// Look-ups in the keyword table. ASCII letters may be in either case; other text must be folded. Safe to call
// from any thread.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/keywords/cue.h"

namespace citedex {

/// Whether all of `text` is a keyword of one of the classes.
bool is_keyword(std::string_view text, Cues cues);

/// The length of the longest keyword of these classes at the start of `text`, in whole words, or 0.
std::size_t leading_keyword(std::string_view text, Cues cues);

/// Whether `text` contains a keyword of these classes as whole words.
bool contains_keyword(std::string_view text, Cues cues);

/// Like is_keyword() for folded text without its spaces, since a PDF may space out the letters of a heading.
bool spells_keyword(std::string_view letters, Cues cues);

/// The number that an ordinal or a month stands for, or 0.
int keyword_number(std::string_view word, Cues cues);

struct Keyword {
  std::string_view text;
  std::string_view language;  ///< ISO 639 code; "mul" for names and words that many languages share.
  Cues cues = 0;
  int number = 0;
  bool is_stem = false;  ///< The last word matches as a prefix.
};

const std::vector<Keyword>& all_keywords();

}  // namespace citedex
