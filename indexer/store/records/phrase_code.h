// Compression for texts of a hundred bytes, where zstd's headers are a sixth of the result and its set-up
// most of the time. A coded text is a series of steps: some literal bytes, and then a phrase of a dictionary.
//
// A step starts with a byte that counts its literals in the high four bits. Those follow, and then, unless
// the text ends there, two bytes. With the low four bits these give the phrase's length in 5 bits and its
// place in 15. A count at its limit goes on in further bytes, up to the first that is below 255.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

class PhraseEncoder {
 public:
  /// No phrase starts later in a dictionary.
  static constexpr std::size_t reach = 32 << 10;

  /// `dictionary` must outlive it.
  explicit PhraseEncoder(std::string_view dictionary);

  /// Says that the next texts are most like this part of the dictionary.
  void favour(std::size_t begin, std::size_t end);

  /// Appends to `out`.
  void encode(std::string_view text, std::string& out) const;

 private:
  std::string_view longest_phrase(std::string_view text) const;

  std::string_view dictionary_;
  std::vector<std::uint64_t> places_;  // By hash of a few bytes: the last four places that have them.
};

/// The text lies in `buffer`. Throws Error if `coded` is no code.
std::string_view decode_phrases(std::string_view coded, std::string_view dictionary, std::string& buffer);

/// Asks memory for the phrases that decoding will read.
void prefetch_phrases(std::string_view coded, std::string_view dictionary);

}  // namespace citedex
