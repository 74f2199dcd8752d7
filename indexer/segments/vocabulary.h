#pragma once

#include <filesystem>
#include <vector>

#include "indexer/segments/block.h"

namespace citedex {

/// Gathers a segment's words as its blocks come.
class VocabularyWriter {
 public:
  /// Returns the provisional number of each of a block's words.
  std::vector<std::uint32_t> add(const StringTable& words, const std::vector<WordUse>& uses);

  /// Writes the tables that have a row for each word. Gives the final row of each provisional number.
  std::vector<std::uint32_t> write(const std::filesystem::path& folder, const StringTable& names);

 private:
  StringTable words_;
  std::vector<WordUse> uses_;
};

}  // namespace citedex
