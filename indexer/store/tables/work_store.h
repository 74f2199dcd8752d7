// Works are encoded (work.h), abridged (abridgement.h) and compressed one by one, so that any can be fetched
// in a microsecond, against a dictionary that each block of neighbours shares.
//
// A stored work starts with three bytes. One bit says whether zstd or phrase_code.h made the rest. The others
// are a checksum of the work as it is put together again, so they cover what it takes from other tables too.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "indexer/store/records/work.h"
#include "indexer/store/tables/segments.h"

namespace citedex {

/// Sums up what other tables hold of a work: its row, the labels of its credits, and the prose that
/// abridging takes out, in that order.
class WorkChecksum {
 public:
  explicit WorkChecksum(const Row& row);
  void add(std::string_view part) { hash_ = hash_text(part, hash_); }
  /// The 23 bits that are stored.
  std::uint32_t with(std::string_view encoded) const { return hash_text(encoded, hash_) & 0x7FFFFF; }

 private:
  std::uint64_t hash_;
};

/// Replaces each of `encoded` by its stored form, and gives the dictionary: empty for a small block.
std::string compress_block(std::vector<std::string>& encoded, std::span<const WorkChecksum> checksums);

/// Reads zstd's frames, which is all that formats 1 and 2 stored of a work. For one thread at a time.
class FrameDecompressor {
 public:
  FrameDecompressor();
  FrameDecompressor(FrameDecompressor&&) noexcept;
  ~FrameDecompressor();

  /// Valid until the next call.
  std::string_view decompress(std::string_view compressed, std::string_view dictionary);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The block that a work is in, given the first work of each.
std::uint32_t block_of(const Column<std::uint32_t>& block_starts, std::uint32_t work);

/// Fetches works from segments, and throws Error for one that has been altered. For one thread at a time.
class WorkReader {
 public:
  Work read(const Segments& segments, DocId doc);
  /// Reuses the memory of `work`.
  void read(const Segments& segments, DocId doc, References references, Work& work);
  /// The same, given the work's row of `works` and its text.
  void read(Place place, std::string_view stored, Text text, References references, Work& work);

  /// Prepares to read a few works in this order. Their waits for memory then overlap.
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
