// What an update has changed, so that the unaffected rows of the global tables can be reused.
#pragma once

#include <tsl/robin_set.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "indexer/draft/draft.h"

namespace citedex {

/// An earlier generation, and the folder of its global tables.
struct PreviousGeneration {
  const Draft& draft;
  std::filesystem::path links;
};

struct Delta {
  /// Returns nothing if so much has changed that recomputing all global tables is as quick.
  static std::optional<Delta> between(const PreviousGeneration& before, const Draft& after);

  PreviousGeneration before;
  /// The extent of the leading segments that both generations share. Numbers within it mean the same in both.
  Extent kept;
  /// The works and entries of the shared segments that are live in only one of the two generations.
  std::vector<DocId> toggled_works;
  std::vector<std::uint32_t> toggled_authorities;
  /// The keys whose live holders may have changed or been renumbered.
  tsl::robin_set<Key> keys;
};

}  // namespace citedex
