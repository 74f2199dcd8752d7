#pragma once

#include <memory>

#include "indexer/store/terms/posting_list.h"
#include "search/matches/kernels.h"

namespace citedex {

/// Finds some works of one span in the posting blocks of that span. It is large, so a thread keeps one.
class BlockJoin {
 public:
  /// `matches` lie in one span.
  void start(std::span<const Match> matches);
  /// Reads the block where it lies, so it must outlive its use here.
  void start(const PostingBlock& block);

  /// The works that were given to start().
  Lows sought() const { return sought_; }

  /// The place of each sought work that the block holds, with the place of its posting. Valid until the next
  /// call.
  std::span<const Pair> find_in(const PostingBlock& block);

 private:
  Pair* probe_bitmap(const PostingBlock& block);

  Lows sought_;
  std::unique_ptr<std::uint16_t[]> lows_ = std::make_unique_for_overwrite<std::uint16_t[]>(BlockHeader::span);
  std::unique_ptr<Pair[]> found_ = std::make_unique_for_overwrite<Pair[]>(BlockHeader::span + 1);
};

}  // namespace citedex
