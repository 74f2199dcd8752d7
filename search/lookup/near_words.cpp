#include "search/lookup/near_words.h"

#include <algorithm>

#include "analysis/text/byte_order.h"

namespace citedex {
namespace {

/// The edit distances from each prefix of the current word to each prefix of the typed word.
class DistanceTable {
 public:
  DistanceTable(std::string_view typed, std::size_t limit)
      : typed_(typed), width_(typed.size() + 1), cells_((typed.size() + limit + 2) * width_) {
    for (std::size_t j = 0; j < width_; ++j) cells_[j] = j;
  }

  /// Fills the row for the first `i` bytes of `word` from the rows above, and gives its least cell.
  std::size_t fill(std::string_view word, std::size_t i) {
    std::size_t least = at(i, 0) = i;
    for (std::size_t j = 1; j < width_; ++j) {
      auto best = std::min(
          {at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (word[i - 1] == typed_[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && word[i - 1] == typed_[j - 2] && word[i - 2] == typed_[j - 1])
        best = std::min(best, at(i - 2, j - 2) + 1);
      least = std::min(least, at(i, j) = best);
    }
    return least;
  }

  std::size_t distance(std::size_t length) { return at(length, typed_.size()); }

 private:
  std::size_t& at(std::size_t i, std::size_t j) { return cells_[i * width_ + j]; }

  std::string_view typed_;
  std::size_t width_;
  std::vector<std::size_t> cells_;
};

// Returns the next prefix worth trying after `word` fails at byte `at`. Only the bytes that `typed` has near
// that position can do better. The byte FF never occurs in UTF-8, so it sorts after all words.
std::string next_start(std::string_view word, std::size_t at, std::string_view typed, std::size_t limit) {
  using Traits = std::char_traits<char>;
  char next = '\xFF';
  for (std::size_t i = at - std::min(at, limit + 1); i <= at + limit && i < typed.size(); ++i) {
    if (Traits::lt(word[at], typed[i]) && Traits::lt(typed[i], next)) next = typed[i];
  }
  return std::string(word.substr(0, at)) + next;
}

}  // namespace

std::vector<std::uint32_t> near_words(const Segment& segment, std::string_view typed, std::size_t limit) {
  std::vector<std::uint32_t> found;
  DistanceTable table(typed, limit);
  std::string_view filled;
  for (std::uint32_t row = 0; row < segment.words.size();) {
    const std::string_view word = segment.words[row];
    auto length = static_cast<std::size_t>(std::ranges::mismatch(word, filled).in1 - word.begin());
    while (length < word.size() && table.fill(word, length + 1) <= limit) ++length;
    filled = word.substr(0, length);
    if (length < word.size()) {
      const std::string start = next_start(word, length, typed, limit);
      row = first_near_row_not(row + 1, segment.words.size(),
                               [&](std::uint32_t at) { return sorts_before(segment.words[at], start); });
    } else {
      if (table.distance(length) <= limit) found.push_back(row);
      ++row;
    }
  }
  return found;
}

}  // namespace citedex
