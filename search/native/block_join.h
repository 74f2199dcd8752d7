#pragma once

#include <memory>

#include "indexer/store/terms/posting_list.h"
#include "search/matches/kernels.h"

namespace citedex {

/// Intersects some works of one span with the posting blocks of that span. Its buffers are large, so each
/// thread reuses one.
class BlockJoin {
 public:
  /// All of `matches` must lie in one span.
  void start(std::span<const Match> matches);
  /// The block is read in place, so it must stay valid until the next start().
  void start(const PostingBlock& block);

  /// The works that were given to start().
  Lows sought() const { return sought_; }

  /// For each sought work in the block: its index in sought(), and the index of its posting. Valid until the
  /// next call.
  std::span<const Pair> find_in(const PostingBlock& block);

 private:
  Pair* probe_bitmap(const PostingBlock& block);

  Lows sought_;
  std::unique_ptr<std::uint16_t[]> lows_ = std::make_unique_for_overwrite<std::uint16_t[]>(BlockHeader::span);
  std::unique_ptr<Pair[]> found_ = std::make_unique_for_overwrite<Pair[]>(BlockHeader::span + 1);
};

}  // namespace citedex
