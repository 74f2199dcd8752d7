// LZ77-style compression for texts of about a hundred bytes, for which zstd's headers are a sixth of the
// output and its set-up takes most of the time. A coded text is a series of steps: some literal bytes, then a
// phrase from a dictionary.
//
// A step starts with a byte whose high four bits count the literals. The literals follow, and then two more
// bytes unless the text ends. Those two and the low four bits hold the phrase's length (5 bits) and offset
// (15 bits). A count at its maximum continues in further bytes, up to the first that is below 255.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

class PhraseEncoder {
 public:
  /// Phrases start within this many bytes of the dictionary's start.
  static constexpr std::size_t reach = 32 << 10;

  /// `dictionary` must outlive this object.
  explicit PhraseEncoder(std::string_view dictionary);

  /// Prefers phrases from this part of the dictionary for the next texts.
  void favour(std::size_t begin, std::size_t end);

  /// Appends to `out`.
  void encode(std::string_view text, std::string& out) const;

 private:
  std::string_view longest_phrase(std::string_view text) const;

  std::string_view dictionary_;
  std::vector<std::uint64_t> places_;  // By hash of a few bytes: the last four offsets where they occur.
};

/// The result points into `buffer`. Throws Error if `coded` is malformed.
std::string_view decode_phrases(std::string_view coded, std::string_view dictionary, std::string& buffer);

/// Prefetches the phrases that decoding will read.
void prefetch_phrases(std::string_view coded, std::string_view dictionary);

}  // namespace citedex
