// The acronyms that a text defines, and the names by which a title may be known. Safe to call from any
// thread.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/words/tokens.h"

namespace citedex {

inline constexpr std::size_t longest_acronym = 8;

struct Definition {
  std::string acronym;    ///< Folded and singular.
  std::string long_form;  ///< As long_form_of() gives it.
};

/// Finds definitions such as "Long Reed Memory (LRM)" or "LRM (Long Reed Memory)". `tokens` are those of
/// `text`.
std::vector<Definition> definitions_in(std::string_view text, std::span<const Token> tokens);

/// Finds acronyms whose letters are the initials of other words in the title: "LRM: A Long Reed Memory".
std::vector<Definition> implied_definitions_in(std::string_view title, std::span<const Token> tokens);

/// The words joined by spaces, in American spelling and with the last in the singular.
std::string long_form_of(std::span<const std::string_view> words);

/// The words of a title before any subtitle, without a leading "the".
std::vector<std::string_view> main_title(std::string_view title, std::span<const Token> tokens);

/// The initials of all `words`, followed by the initials without stop words if those differ.
std::vector<std::string> initials_of(std::span<const std::string_view> words);

enum class Abbreviation {
  None,
  Loose,  ///< Prefixes of consecutive words, one of which may be skipped: "swan" for "software driven wan".
  Initials,  ///< The first letters of consecutive words.
};

/// The best way in which `letters` abbreviate some run of `words`. Stop words may be skipped.
Abbreviation abbreviation(std::string_view letters, std::span<const std::string_view> words);

}  // namespace citedex
