// The tokenizer, used for both records and queries. Safe to call from any thread.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "analysis/text/ascii.h"

namespace citedex {

struct Token {
  std::string word;         ///< Folded: lower case, no accents.
  std::uint32_t begin = 0;  ///< Byte offsets into the original text.
  std::uint32_t end = 0;
  /// Another spelling of the words before it, which takes no position of its own: "mueller" after
  /// "muller", "multitenant" after "multi" and "tenant", "c" after "c++", "llm" after "LLMs".
  bool is_variant = false;
};

/// Whether `typed` looks like "LLMs". Only the lower-case s tells such a plural from a name such as "HDFS".
constexpr bool is_plural_acronym(std::string_view typed) {
  return typed.size() >= 3 && typed.back() == 's' && is_upper(typed[typed.size() - 2]) &&
         is_upper(typed[0]) && is_ascii(typed);
}

/// Appends the tokens of `text`. In scripts written without spaces, each character is a token.
void tokenize(std::string_view text, std::vector<Token>& tokens);
std::vector<Token> tokenize(std::string_view text);

/// The words of `text` in order, without variants.
std::vector<std::string> words_of(std::string_view text);

/// The words of `text`, joined by `separator`: equal for texts that differ in case, accents or punctuation.
std::string folded(std::string_view text, std::string_view separator = " ");

}  // namespace citedex
