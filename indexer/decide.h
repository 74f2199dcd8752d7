// Records the user's decisions on which entries are one work.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "indexer/update.h"

namespace citedex {

/// A record or an entry, as the user names it.
struct EntryName {
  std::string id;
  std::string source;  ///< If not empty, the name means the entry with `key` in this file.
  std::string key;
  std::string place;  ///< "FILE:LINE", for messages; empty on the command line.
};

struct JudgedPair {
  EntryName one;
  EntryName other;
  bool is_same;
};

/// Stores these decisions, replacing earlier ones, and merges or splits the records. Throws Error, and
/// changes nothing, if a name is unknown or the decisions contradict each other.
IndexSummary decide_pairs(const std::filesystem::path& folder, const std::vector<JudgedPair>& pairs,
                          const UpdateListener& listener);

}  // namespace citedex
