// English stems, by which a word finds its other forms. Safe to call from any thread.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace citedex {

/// The stem of a folded word. Short words and those with digits or other scripts are their own stems.
std::string stem(std::string_view word);

/// The suffix that separates a word from unrelated words with the same stem: "it" for "university", and ""
/// for "universe" and "universes".
std::string derivation(std::string_view word, std::string_view its_stem);

/// Equal for the forms of one word: its stem and its derivation.
std::string lemma(std::string_view word);

/// A stem's key in a segment's table of stems.
std::uint32_t stem_hash(std::string_view stem);

}  // namespace citedex
