// The forward index on disk, at a little over two bytes a word.
//
// A segment's commonest TextWords have a 16-bit code, which is their row in a sorted table. A rare word takes
// two units. The first, at the word's position, is the table's size plus the word's high 16 bits. The second
// is its low 16 bits; these units are stored backwards from the end of the text. Both kinds of code preserve
// the order of the vocabulary, so a text can be tested for a range of words without being decoded.
#pragma once

#include <vector>

#include "indexer/store/io/column.h"
#include "indexer/store/terms/text.h"

namespace citedex {

using CodedText = std::span<const std::uint16_t>;

/// How many codes remain for common words, after reserving those for the high halves of `words` words.
constexpr std::uint32_t room_for_codes(std::uint32_t words) {
  constexpr std::uint32_t units = 1 << 16;
  return words == 0 ? 0 : units - 1 - (TextWord(words - 1, Field::Title, false, false).bits() >> 16);
}

/// A text that holds a word of some range has a unit in one of these ranges. There are a few false positives.
struct CodePrefilter {
  struct Range {
    std::uint16_t first = 1;
    std::uint16_t last = 0;
  };
  Range common;
  Range rare;
};

class CodedTexts {
 public:
  CodedTexts() = default;
  CodedTexts(const std::filesystem::path& folder, ListsFile<std::uint16_t> texts, Column<TextWord> codes)
      : units_(folder, texts), codes_(std::move(codes)) {}

  const Lists<std::uint16_t>& units() const { return units_; }

  /// The result points into `buffer`.
  Text read(std::uint32_t work, std::vector<TextWord>& buffer) const { return decode(units_[work], buffer); }
  Text decode(CodedText text, std::vector<TextWord>& buffer) const;

  CodePrefilter prefilter_for(WordRange words) const;

 private:
  Lists<std::uint16_t> units_;
  Column<TextWord> codes_;
};

}  // namespace citedex
