#include "search/native/block_join.h"

#include "search/matches/bits.h"

namespace citedex {
namespace {

/// How many bits come before bit `low` of a bitmap.
std::uint32_t rank_of(std::uint32_t low, const std::uint64_t* bitmap, const std::uint16_t* ranks) {
  const std::uint64_t below = bit_of(low) - 1;
  return ranks[low / 64] + static_cast<std::uint32_t>(std::popcount(bitmap[low / 64] & below));
}

}  // namespace

void BlockJoin::start(std::span<const Match> matches) {
  std::ranges::transform(matches, lows_.get(),
                         [](Match match) { return static_cast<std::uint16_t>(match.doc); });
  sought_ = {lows_.get(), matches.size()};
}

void BlockJoin::start(const PostingBlock& block) {
  sought_ = block.lows;
  if (block.bitmap.empty()) return;
  std::uint16_t* end = lows_.get();
  block.for_each([&](std::uint32_t work, Payload) { *end++ = static_cast<std::uint16_t>(work); });
  sought_ = {lows_.get(), end};
}

std::span<const Pair> BlockJoin::find_in(const PostingBlock& block) {
  Pair* const first = found_.get();
  if (!block.bitmap.empty()) return {first, probe_bitmap(block)};
  if (sought_.size() <= block.size()) return {first, kernels().intersect(sought_, block.lows, first)};
  const std::span<Pair> found(first, kernels().intersect(block.lows, sought_, first));
  for (auto& [posting, work] : found) std::swap(posting, work);
  return found;
}

// The loop has no branch, since what it finds cannot be predicted.
Pair* BlockJoin::probe_bitmap(const PostingBlock& block) {
  const std::uint16_t* const lows = sought_.data();
  const auto size = first_row_not(0, static_cast<std::uint32_t>(sought_.size()), [&](std::uint32_t at) {
    return lows[at] <= block.header.last_work % BlockHeader::span;
  });
  const std::uint64_t* const bitmap = block.bitmap.data();
  Pair* end = found_.get();
  for (std::uint32_t place = 0; place < size; ++place) {
    const std::uint32_t low = lows[place];
    end->key = place;
    end += bitmap[low / 64] >> (low % 64) & 1;
  }
  for (auto& [work, posting] : std::span(found_.get(), end))
    posting = rank_of(lows[work], bitmap, block.ranks);
  return end;
}

}  // namespace citedex
