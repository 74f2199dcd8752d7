// Works are encoded (work.h), abridged (abridgement.h) and compressed one by one, so that any work can be
// fetched in a microsecond. The works of a block share a compression dictionary.
//
// A stored work starts with three bytes. One bit says whether zstd or phrase_code.h compressed the rest. The
// other bits are a checksum of the reassembled work, so they also cover the parts that come from other
// tables.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "indexer/store/records/work.h"
#include "indexer/store/tables/segments.h"

namespace citedex {

/// Hashes the parts of a work that other tables hold, in this order: its row, the names of its byline, and
/// the prose that abridging removes.
class WorkChecksum {
 public:
  explicit WorkChecksum(const Row& row);
  void add(std::string_view part) { hash_ = hash_text(part, hash_); }
  /// The 23 bits that are stored.
  std::uint32_t with(std::string_view encoded) const { return hash_text(encoded, hash_) & 0x7FFFFF; }

 private:
  std::uint64_t hash_;
};

/// Replaces each of `encoded` by its stored form. Returns the dictionary, which is empty for a small block.
std::string compress_block(std::vector<std::string>& encoded, std::span<const WorkChecksum> checksums);

/// Decompresses zstd frames. Formats 1 and 2 store every work as a bare frame. For one thread at a time.
class FrameDecompressor {
 public:
  FrameDecompressor();
  FrameDecompressor(FrameDecompressor&&) noexcept;
  ~FrameDecompressor();

  /// The result is valid until the next call.
  std::string_view decompress(std::string_view compressed, std::string_view dictionary);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The block that holds `work`. `block_starts` has the first work of each block.
std::uint32_t block_of(const Column<std::uint32_t>& block_starts, std::uint32_t work);

/// Fetches works from segments, and throws Error for one that has been altered. For one thread at a time.
class WorkReader {
 public:
  Work read(const Segments& segments, DocId doc);
  /// Reuses the memory of `work`.
  void read(const Segments& segments, DocId doc, References references, Work& work);
  /// Reads a work whose stored bytes and text the caller already has.
  void read(Place place, std::string_view stored, Text text, References references, Work& work);

  /// Prefetches a few works that will be read in this order, so that their cache misses overlap.
  void prefetch(const Segments& segments, std::span<const DocId> docs);

 private:
  struct Prepared {
    const Segment* segment = nullptr;
    std::uint32_t work = 0;
    Text text;
    std::vector<TextWord> buffer;
  };

  FrameDecompressor frames_;
  std::string encoded_;
  std::string prose_;
  std::vector<TextWord> text_;
  std::vector<Prepared> prepared_;
  std::span<Prepared> unread_;
};

}  // namespace citedex
