// Works are compressed one by one, so that any can be fetched in microseconds, against a zstd dictionary
// that each block of neighbours shares.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "indexer/store/format/work.h"
#include "indexer/store/segments.h"

namespace citedex {

/// Replaces each of `encoded` by its compressed form, and gives the dictionary: empty for a small block.
std::string compress_block(std::vector<std::string>& encoded);

/// For one thread at a time.
class WorkDecompressor {
 public:
  WorkDecompressor();
  WorkDecompressor(WorkDecompressor&&) noexcept;
  ~WorkDecompressor();

  /// The work just as it was encoded.
  Work decompress(std::string_view compressed, std::string_view dictionary);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The block that a work is in, given the first work of each.
std::uint32_t block_of(const Column<std::uint32_t>& block_starts, std::uint32_t work);

/// Fetches works from segments. For one thread at a time.
class WorkReader {
 public:
  Work read(const Segments& segments, DocId doc);

  /// The same, given the work's row of `works` and its text.
  Work read(Place place, std::string_view compressed, Text text);

 private:
  WorkDecompressor decompressor_;
  std::vector<TextWord> text_;
};

}  // namespace citedex
