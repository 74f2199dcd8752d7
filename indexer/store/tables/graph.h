#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "indexer/store/format/layout.h"
#include "indexer/store/format/summary.h"

namespace citedex {

using Node = std::uint32_t;

/// The tables of a graph folder, as layout.h describes them. Any number of threads may read it.
struct Graph {
  /// An empty graph.
  Graph() = default;
  explicit Graph(const std::filesystem::path& folder);

  std::uint32_t size() const { return labels.size(); }
  std::optional<Node> find(Key key) const;
  bool cites(Node from, Node to) const { return std::ranges::binary_search(cited[from], to); }

  Strings labels;
  Lists<Node> cited;
  Lists<Node> citing;
  KeyTable keys;
};

/// The identifier that names the node at one end of a cleaned link. The DOI is preferred, since most sources
/// have it.
const std::string& node_label(const std::vector<std::string>& identifiers);

/// The source with the largest graph, which is the base graph. Null if no source has a graph.
const SourceSummary* base_source(const std::vector<SourceSummary>& sources);

Graph open_base_graph(const std::filesystem::path& index, const std::vector<SourceSummary>& sources);

}  // namespace citedex
