#include "indexer/store/terms/coded_texts.h"

namespace citedex {

Text CodedTexts::decode(CodedText text, std::vector<TextWord>& buffer) const {
  if (buffer.size() < text.size()) buffer.resize(text.size());
  static constexpr TextWord unused(0);
  const std::uint32_t size = codes_.size();
  const TextWord* const table = size == 0 ? &unused : codes_.all().data();
  TextWord* out = buffer.data();
  // Masks replace branches, since which words are rare cannot be predicted.
  for (const std::uint16_t *front = text.data(), *back = front + text.size(); front < back;) {
    const std::uint32_t unit = *front++;
    const std::uint32_t is_rare = unit >= size ? 1 : 0;
    const std::uint32_t rare = (unit - size) << 16 | back[-1];
    *out++ = TextWord((rare & -is_rare) | (table[unit & (is_rare - 1)].bits() & (is_rare - 1)));
    back -= is_rare;
  }
  return {buffer.data(), out};
}

CodePrefilter CodedTexts::prefilter_for(WordRange words) const {
  if (words.size() == 0) return {};
  const auto table = codes_.all();
  const std::uint32_t size = codes_.size();
  const auto begin = first_row_not(0, size, [&](std::uint32_t at) { return table[at].word() < words.begin; });
  const auto end =
      first_near_row_not(begin, size, [&](std::uint32_t at) { return table[at].word() < words.end; });
  const auto rare_code = [&](std::uint32_t word) {
    return static_cast<std::uint16_t>(size + (TextWord(word, Field::Title, false, false).bits() >> 16));
  };
  CodePrefilter prefilter{.rare = {rare_code(words.begin), rare_code(words.end - 1)}};
  if (begin != end)
    prefilter.common = {static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end - 1)};
  return prefilter;
}

}  // namespace citedex
