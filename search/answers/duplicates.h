// Reports the duplicates that were merged among a request's matches, and the likely ones that were not.
#pragma once

#include <array>
#include <string>
#include <vector>
#include "corpus/record/record.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

class Engine;

/// A work as one file gives it.
struct SourceEntry {
  std::string source;
  Record record;
  std::string reason;  ///< Why the entry was merged with the earlier ones. Empty for the first entry.
};

struct MergedWork {
  std::string id;
  std::vector<SourceEntry> entries;
};

struct LikelyDuplicate {
  std::array<DocId, 2> works;  ///< One of the two may not match the request.
  std::string reason;
};

struct Duplicates {
  std::uint64_t records = 0;
  std::uint64_t entries = 0;  ///< How many entries make up the records.
  Counts entries_by_source;
  std::vector<MergedWork> merged;       ///< Sorted by id.
  std::vector<LikelyDuplicate> likely;  ///< Sorted by ids.
};

Duplicates find_duplicates(Engine& engine, Request request);

}  // namespace citedex
