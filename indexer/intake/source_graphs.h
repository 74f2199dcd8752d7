#pragma once

#include <map>

#include "indexer/draft/draft.h"
#include "indexer/segments/graph_writer.h"

namespace citedex {

/// Collects the new citation graph of each source.
class SourceGraphs {
 public:
  GraphWriter& operator[](std::uint32_t source) { return writers_[source]; }

  /// Writes the new links of each of `sources`. A source keeps its old links too, unless it is dblp's graph
  /// or is in `replaced`, which is sorted.
  void write(const std::vector<std::uint32_t>& sources, const std::vector<std::uint32_t>& replaced,
             const WriteContext& context, Draft& draft) &&;

 private:
  std::map<std::uint32_t, GraphWriter> writers_;
};

}  // namespace citedex
