// A posting list as it lies in memory or in a mapped file. It is matched in place, with nothing to decode.
//
// The list is its number of blocks, their headers, and then their bodies. A block has the postings of one
// span of 65,536 works. Its body has the low 16 bits of each work, or a bitmap where that is smaller, and
// then each posting's payload.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace citedex {

/// A word's impact in a work and a flag, in one byte that sorts by impact.
struct Payload {
  static constexpr Payload of(std::uint32_t impact, bool is_title_alone) {
    return {static_cast<std::uint8_t>(impact << 1 | (is_title_alone ? 0 : 1))};
  }

  std::uint8_t bits;

  constexpr std::uint32_t impact() const { return bits >> 1; }
  /// Whether the word occurs only in the title. The impact is then also its impact in the title field.
  constexpr bool is_title_alone() const { return (bits & 1) == 0; }
};

/// Lists are stored in 64-bit units, which keeps their bitmaps aligned.
using PostingUnit = std::uint64_t;

struct BlockHeader {
  static constexpr std::uint32_t span = 1 << 16;

  std::uint32_t last_work;
  std::uint16_t last_place;  ///< The block's number of postings, minus one.
  Payload best;
  bool is_uniform : 1;  ///< Every payload is `best`, so none is stored.
  std::uint8_t spare : 7;
};
static_assert(sizeof(BlockHeader) == sizeof(PostingUnit));

struct PostingBlock {
  BlockHeader header;
  std::span<const std::uint16_t> lows;  ///< The low 16 bits of each work. Empty if the block is a bitmap.
  std::span<const std::uint64_t> bitmap;
  const std::uint16_t* ranks;  ///< For each word of `bitmap`: how many set bits precede it.
  const Payload* payloads;
  std::uint32_t last_payload;  ///< The index of the last payload: 0 if all postings share one.

  std::uint32_t base() const { return header.last_work & ~(BlockHeader::span - 1); }
  std::uint32_t size() const { return header.last_place + 1U; }
  Payload payload(std::uint32_t place) const { return payloads[std::min(place, last_payload)]; }

  /// Calls `visit(work, payload)` in order.
  template <typename Visit>
  void for_each(Visit&& visit) const {
    // Copy the members, or the compiler would reload them after each byte that `visit` writes.
    const PostingBlock block = *this;
    const std::uint32_t first = base();
    std::uint32_t place = 0;
    for (const std::uint16_t low : block.lows) visit(first + low, block.payload(place++));
    for (std::uint32_t word = 0; word < block.bitmap.size(); ++word) {
      for (auto bits = block.bitmap[word]; bits != 0; bits &= bits - 1) {
        visit(first + word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits)), block.payload(place));
        if (++place == block.size()) return;
      }
    }
  }
};

/// A posting list that does not own its memory.
class PostingList {
 public:
  /// Throws Error if the list does not fit in `units`, or holds a work number of `segment_size` or more.
  PostingList(std::span<const PostingUnit> units, std::uint32_t segment_size);

  std::uint32_t size() const { return size_; }
  Payload best() const { return best_; }

  /// Calls `visit(block)` in order. A block that `visit` does not look into is not read.
  template <typename Visit>
  void for_each_block(Visit&& visit) const {
    const PostingUnit* body = body_;
    for (const BlockHeader& header : headers_) visit(take_block(header, body));
  }

  /// Moves forward through the blocks.
  class Cursor {
   public:
    explicit Cursor(const PostingList& list) : headers_(list.headers_), body_(list.body_) {}

    /// Advances to the block whose span holds `work`. Returns nothing if there is none, or if it ends before
    /// `work`.
    std::optional<PostingBlock> seek(std::uint32_t work) {
      for (; !headers_.empty() && headers_.front().last_work < work; headers_ = headers_.subspan(1))
        body_ += Shape(headers_.front()).units();
      if (headers_.empty() || (headers_.front().last_work ^ work) >= BlockHeader::span) return std::nullopt;
      const PostingUnit* body = body_;
      return take_block(headers_.front(), body);
    }

   private:
    std::span<const BlockHeader> headers_;
    const PostingUnit* body_;
  };

  /// The sizes of the parts of a block's body, derived from its header.
  struct Shape {
    explicit Shape(const BlockHeader& header)
        : postings(header.last_place + 1U),
          words(header.last_work % BlockHeader::span / 64 + 1),
          payloads(header.is_uniform ? 0 : postings) {
      if (words * 5 >= postings) words = 0;
    }

    std::uint32_t bytes_before_payloads() const { return words != 0 ? words * 10 : postings * 2; }
    std::uint32_t units() const { return (bytes_before_payloads() + payloads + 7) / 8; }

    std::uint32_t postings;
    std::uint32_t words;  ///< The bitmap's 64-bit words, each with a 16-bit rank. 0 if there is no bitmap.
    std::uint32_t payloads;
  };

 private:
  static PostingBlock take_block(const BlockHeader& header, const PostingUnit*& body) {
    const Shape shape(header);
    const auto* payloads = reinterpret_cast<const Payload*>(body) + shape.bytes_before_payloads();
    const PostingBlock block{
        header,
        {reinterpret_cast<const std::uint16_t*>(body), shape.words == 0 ? shape.postings : 0},
        {body, shape.words},
        reinterpret_cast<const std::uint16_t*>(body + shape.words),
        header.is_uniform ? &header.best : payloads,
        header.is_uniform ? 0U : header.last_place};
    body += shape.units();
    return block;
  }

  std::span<const BlockHeader> headers_;
  const PostingUnit* body_ = nullptr;
  std::uint32_t size_ = 0;
  Payload best_{};
};

class PostingListWriter {
 public:
  /// Add works in ascending order. A repeated work keeps its higher payload.
  void add(std::uint32_t work, Payload payload) {
    if (!lows_.empty() && work == last_work_) {
      payloads_.back().bits = std::max(payloads_.back().bits, payload.bits);
      return;
    }
    if ((work ^ last_work_) >= BlockHeader::span) close_block();
    last_work_ = work;
    lows_.push_back(static_cast<std::uint16_t>(work));
    payloads_.push_back(payload);
  }

  std::vector<PostingUnit> finish() &&;

 private:
  void close_block();

  std::vector<BlockHeader> headers_;
  std::vector<PostingUnit> bodies_;
  std::uint32_t last_work_ = 0;
  std::vector<std::uint16_t> lows_;  // The low 16 bits of the works in the current block.
  std::vector<Payload> payloads_;
};

}  // namespace citedex
