#include "indexer/schema/segment.h"

namespace citedex {

Segment::Segment(const std::filesystem::path& segment_folder) : folder(segment_folder) {
  if (keys.size() != key_holders.size()) throw_damaged("its keys and their holders differ in number");
}

std::optional<std::uint32_t> Segment::find_word(std::string_view word) const {
  const auto row = first_row_not(0, words.size(), [&](std::uint32_t at) { return words[at] < word; });
  if (row == words.size() || words[row] != word) return std::nullopt;
  return row;
}

WordRange Segment::words_starting_with(std::string_view prefix) const {
  const auto begin = first_row_not(0, words.size(), [&](std::uint32_t at) { return words[at] < prefix; });
  return {begin, first_row_not(begin, words.size(),
                               [&](std::uint32_t at) { return words[at].starts_with(prefix); })};
}

std::span<const std::uint32_t> Segment::holders_of(Key key) const {
  const auto all = keys.all();
  const auto [first, last] = std::equal_range(all.begin(), all.end(), key);
  return key_holders.all().subspan(first - all.begin(), last - first);
}

}  // namespace citedex
