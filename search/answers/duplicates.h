// What an index has merged among the matches of a request, and what it may have missed.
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
  std::string reason;  ///< Why it was merged with those before it. Empty for the first.
};

struct MergedWork {
  std::string id;
  std::vector<SourceEntry> entries;
};

struct LikelyDuplicate {
  std::array<DocId, 2> works;  ///< One of them may be no match of the request.
  std::string reason;
};

struct Duplicates {
  std::uint64_t records = 0;
  std::uint64_t entries = 0;  ///< Those that make up the records.
  Counts entries_by_source;
  std::vector<MergedWork> merged;       ///< By id.
  std::vector<LikelyDuplicate> likely;  ///< Likewise.
};

Duplicates find_duplicates(Engine& engine, Request request);

}  // namespace citedex
