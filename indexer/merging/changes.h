#pragma once

#include <string>
#include <vector>

#include "indexer/merging/member.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {

/// The works that clustering has changed. Entries are kept as addresses, so that millions fit in memory.
class Changes {
 public:
  void add(const Cluster& cluster);

  /// Adds a segment with these works.
  void write(Draft& draft, const WriteContext& context) const;

 private:
  /// A stored entry's address, and the fields of it that clustering may have changed.
  struct Move {
    EntryAddress address;
    std::uint32_t source;
    std::vector<std::string> former_ids;
    bool has_doi;
  };

  struct Change {
    std::string id;
    std::vector<Move> entries;
  };

  static Work assemble(const Segments& segments, WorkReader& reader, const Change& change);

  std::vector<Change> changes_;
};

}  // namespace citedex
