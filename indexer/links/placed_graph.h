#pragma once

#include <algorithm>
#include <vector>

#include "indexer/links/delta.h"
#include "indexer/store/tables/graph.h"

namespace citedex {

/// A preprint that has been published cites and is cited as its publication.
class Versions {
 public:
  /// `pairs` has each preprint with its publication, sorted.
  Versions(std::vector<Pair> pairs, std::size_t works) : pairs_(std::move(pairs)), is_published_(works) {
    for (const Pair pair : pairs_) is_published_[pair.key] = true;
  }

  const std::vector<Pair>& pairs() const { return pairs_; }
  bool is_published(DocId preprint) const { return is_published_[preprint]; }
  DocId main_of(DocId doc) const {
    return is_published_[doc] ? std::ranges::lower_bound(pairs_, doc, {}, &Pair::key)->value : doc;
  }

 private:
  std::vector<Pair> pairs_;
  std::vector<bool> is_published_;
};

/// By node: the main version of the live work that has one of the node's identifiers, or no_number.
std::vector<DocId> works_of_nodes(const Graph& graph, const Draft& draft, const Versions& versions);

/// The base graph, with each node mapped to its work. Its links are counted, but never copied.
class PlacedGraph {
 public:
  /// Writes the mappings from nodes to works and back to `folder`.
  PlacedGraph(const Draft& draft, const Delta* delta, const Versions& versions,
              const std::filesystem::path& folder);

  std::uint64_t links() const { return graph_.cited.all_items().size(); }

  /// The work of the node that has `key`, or no_number.
  DocId work_with(Key key) const;

  bool has(DocId citing, DocId cited) const;
  /// Whether the graph has a citation of `cited` from the outside work with the identifier key `citing`.
  bool has_from_outside(Key citing, DocId cited) const;

  /// Whether the graph has a link between these identifier keys, in the index or outside it.
  bool has_link(Key citing, Key cited) const;

  /// The tally of each work. Empty if the graph is empty.
  std::vector<BaseTally> tally() const;

 private:
  void place_moved_nodes(const Draft& draft, const Versions& versions);
  void note_move(Node node, DocId from);

  const Delta* delta_;  // Null unless the previous generation has the same base graph.
  Graph graph_;
  std::vector<DocId> node_works_;
  Lists<Node> work_nodes_;
  std::vector<DocId> stale_works_;  // The works whose tallies the changes may have altered.
};

}  // namespace citedex
