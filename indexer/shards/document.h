#pragma once

#include <xapian.h>

#include "indexer/store/generation.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {

/// Turns live works into the documents that shard_layout.h describes. Any number of threads may use it.
class ShardDocuments {
 public:
  /// Both arguments must outlive this object.
  ShardDocuments(const Segments& segments, const GlobalTables& globals);

  Xapian::Document document(DocId doc, Text text, WorkReader& reader) const;

 private:
  const Segments& segments_;
  const GlobalTables& globals_;
  std::vector<std::uint8_t> wide_lengths_;  ///< By global word: the length of its longest wide prefix.
  std::vector<DocId> kinds_;                ///< By work: the first work with the same row and tags.
};

}  // namespace citedex
