#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "corpus/input/input.h"

namespace citedex {

/// The most layers of compression and archives (a .tar.gz has two). This stops a file that unpacks to itself.
inline constexpr int max_packing_depth = 8;

/// Guards against decompression bombs: throws Error if a file expands far more than any real bibliography.
class ExpansionLimit {
 public:
  explicit ExpansionLimit(std::string file);

  /// Counts bytes of the file itself.
  void count_read(std::size_t size);

  /// Counts the bytes of `content`, unpacked from `depth` layers. Both objects must outlive the result.
  Input counted(Input& content, int depth);

  /// Adds the text_size_of() a record or a link to the total read from the file.
  void count_found(std::size_t bulk);

 private:
  [[noreturn]] void fail(std::string_view what, std::string hint = {}) const;

  std::string file_;
  std::uint64_t allowed_;
  std::array<std::uint64_t, max_packing_depth + 2> unpacked_{};
  std::uint64_t found_ = 0;
};

}  // namespace citedex
