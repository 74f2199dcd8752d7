#pragma once

#include <functional>

#include "indexer/segments/terms/payloads.h"
#include "indexer/store/format/layout.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {

/// Writes a segment's forward index. Its texts wait in a file until all words are known and have their rows.
class TextWriter {
 public:
  explicit TextWriter(const std::filesystem::path& folder);

  void add(Text text, Payloads payloads);

  /// `rows` has the row of each word that add() was given. Calls `visit` with each text as it is written,
  /// and with its payloads.
  void write(std::span<const std::uint32_t> rows, const std::function<void(Text, Payloads)>& visit);

 private:
  std::filesystem::path folder_;
  FileWriter waiting_;
  std::uint32_t works_ = 0;
  std::vector<std::uint32_t> sample_;
};

}  // namespace citedex
