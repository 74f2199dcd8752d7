// The forward index on disk, at a little over two bytes a word.
//
// A segment's commonest TextWords have a 16-bit code, which is their row in a sorted table. Any other takes
// two units: the table's size plus its high half, in the word's place, and its low half, at the text's end.
// Low halves run backwards from there. Both kinds of code keep the order of the words, so a text can be
// sifted for a range of words without being decoded.
#pragma once

#include <vector>

#include "indexer/store/io/column.h"
#include "indexer/store/terms/text.h"

namespace citedex {

using CodedText = std::span<const std::uint16_t>;

/// How many codes a table can have, beside those for the high halves of so many words.
constexpr std::uint32_t room_for_codes(std::uint32_t words) {
  constexpr std::uint32_t units = 1 << 16;
  return words == 0 ? 0 : units - 1 - (TextWord(words - 1, Field::Title, false, false).bits() >> 16);
}

/// The units that a text has if it holds a word of some range. A few other texts have them too.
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

  /// The text lies in `buffer`.
  Text read(std::uint32_t work, std::vector<TextWord>& buffer) const { return decode(units_[work], buffer); }
  Text decode(CodedText text, std::vector<TextWord>& buffer) const;

  CodePrefilter prefilter_for(WordRange words) const;

 private:
  Lists<std::uint16_t> units_;
  Column<TextWord> codes_;
};

}  // namespace citedex
