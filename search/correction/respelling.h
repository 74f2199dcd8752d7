// A noisy channel model: the probability that someone who recalls a work types one word in place of another.
#pragma once

#include <string>
#include <vector>

#include "indexer/store/generation.h"

namespace citedex {

struct Respelling {
  std::string text;
  double probability = 0;
};

/// The indexed words that `typed` may be a typo for, and the pairs of words that it may join. Empty if it has
/// digits.
std::vector<Respelling> respellings_within(const Generation& generation, const std::string& typed,
                                           std::size_t edits);

/// Whether a word that `frequency` works hold is so much rarer than `meant` that it may be their shared typo.
bool may_be_slip_for(const Generation& generation, std::size_t frequency, std::string_view meant);

/// The probability of typing a word that the wanted work lacks, and that `frequency` other works hold.
double probability_of_intrusion(const Generation& generation, std::string_view word, std::size_t frequency);

/// A factor on the probability of any change to the word. It is low for an author's name, which is mostly
/// typed correctly.
double fallibility(const Generation& generation, std::string_view word, std::size_t frequency);

inline constexpr double probability_of_initials = 1e-3;
/// The probabilities of typing only the start of the last word, and of any other word.
inline constexpr double probability_of_cut_end = 2e-2;
inline constexpr double probability_of_cut_word = 2e-3;

}  // namespace citedex
