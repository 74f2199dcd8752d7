#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <string_view>

#include "corpus/record/link_batch.h"
#include "corpus/record/record.h"
#include "indexer/segments/string_table.h"
#include "indexer/store/tables/graph.h"

namespace citedex {

/// Gathers links in memory, at eight bytes each beyond their nodes, and writes them as a graph.
class GraphWriter {
 public:
  /// Returns the node with this label, and creates it if need be.
  Node node(std::string_view label);
  /// Adds another identifier for the node.
  void name(Node node, std::string_view identifier);
  void add(Node citing, Node cited);

  /// The link must have been cleaned.
  void add(const Link& link);
  void add(const LinkBatch& batch);
  void add(const Graph& graph);

  bool empty() const { return links_.empty(); }

  /// Creates `folder`. Gives the number of distinct links.
  std::uint64_t write(const std::filesystem::path& folder) &&;

 private:
  void add_keys(Node node, std::string_view identifier);
  void add_synonym(Node node, std::string_view synonym);
  void link_twins();
  void write_keys(const std::filesystem::path& folder);

  StringTable labels_;
  std::vector<HeldKey> keys_;
  std::vector<Key> synonyms_;        // By node: the key of its first synonym, or 0.
  std::multimap<Node, Node> twins_;  // A node, and another node that gets copies of its links.
  std::size_t distinct_keys_ = 0;
  std::size_t links_to_compact_at_ = 200'000'000;
  std::deque<Pair> links_;  // A deque, since a vector would need twice the memory each time that it grows.
};

}  // namespace citedex
