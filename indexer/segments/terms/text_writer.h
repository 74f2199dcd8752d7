#pragma once

#include <functional>

#include "indexer/segments/terms/payloads.h"
#include "indexer/store/format/layout.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {

/// Writes a segment's forward index. The texts wait in a temporary file until every word has its final row.
class TextWriter {
 public:
  explicit TextWriter(const std::filesystem::path& folder);

  void add(Text text, Payloads payloads);

  /// `rows` maps each word number that add() was given to its final row. Calls `visit` with each text and its
  /// payloads as the text is written.
  void write(std::span<const std::uint32_t> rows, const std::function<void(Text, Payloads)>& visit);

 private:
  std::filesystem::path folder_;
  FileWriter waiting_;
  std::uint32_t works_ = 0;
  std::vector<std::uint32_t> sample_;
};

}  // namespace citedex
