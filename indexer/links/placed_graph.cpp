#include "indexer/links/placed_graph.h"

#include <algorithm>
#include <tuple>

#include "analysis/text/sorted.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

/// Calls `visit(key, a holder in a, a holder in b)` for each pair that shares a key. It walks the smaller
/// table.
template <typename Visit>
void join_keys(const KeyTable& a, const KeyTable& b, Visit visit) {
  const auto visit_pairs = [&](Key key, Holders in_a, Holders in_b) {
    for (const auto first : in_a) {
      for (const auto second : in_b) visit(key, first, second);
    }
  };
  if (a.size() < b.size()) {
    a.for_each([&](Key key, Holders holders) { visit_pairs(key, holders, b.holders_of(key)); });
  } else {
    b.for_each([&](Key key, Holders holders) { visit_pairs(key, a.holders_of(key), holders); });
  }
}

enum class Placement : std::uint8_t {
  Outside,
  Alone,    ///< The node's work has no other node.
  Sharing,  ///< The node's work has several, such as a preprint's and its publication's.
};

// One byte for each node fits in the cache, whereas a work number for each would not.
std::vector<Placement> placements_of(const Graph& graph, const Lists<Node>& work_nodes) {
  std::vector<Placement> placements(graph.size(), Placement::Outside);
  for (DocId doc = 0; doc < work_nodes.size(); ++doc) {
    const auto nodes = work_nodes[doc];
    for (const Node node : nodes)
      placements[node] = nodes.size() == 1 ? Placement::Alone : Placement::Sharing;
  }
  return placements;
}

/// Gives each node the best of the works that are offered for it.
class Placer {
 public:
  Placer(const Draft& draft, std::vector<DocId>& works)
      : draft_(draft), works_(works), kinds_(works.size()) {}

  void offer(Key key, Node node, DocId doc) {
    const KeyKind kind = kind_of(key);
    if (draft_.deleted_works.at(doc) || (kind == KeyKind::Alias && is_retired(draft_.retired_ids, key)) ||
        (works_.at(node) != no_number && rank(kind, doc) <= rank(kinds_[node], works_[node])))
      return;
    works_[node] = doc;
    kinds_[node] = kind;
  }

 private:
  // An id wins over another identifier, and a publication over a preprint. The hash of the id breaks ties, so
  // the order of indexing does not matter.
  std::tuple<int, bool, std::uint32_t> rank(KeyKind kind, DocId doc) const {
    const auto [segment, work] = draft_.segments.place(&Extent::works, doc);
    return {-static_cast<int>(kind), !segment->rows[work].is_preprint, segment->id_hashes[work]};
  }

  const Draft& draft_;
  std::vector<DocId>& works_;
  std::vector<KeyKind> kinds_;
};

bool has_same_base(const Draft& a, const Draft& b) {
  const SourceSummary* ours = base_source(a.sources);
  const SourceSummary* theirs = base_source(b.sources);
  return ours != nullptr && theirs != nullptr && ours->graph == theirs->graph;
}

/// The nodes whose work may have changed, sorted.
std::vector<Node> unsettled_nodes(const Graph& graph, const Delta& delta, const Versions& versions) {
  std::vector<Node> nodes;
  for (const Key key : delta.keys) {
    for (const Node node : graph.keys.holders_of(key)) nodes.push_back(node);
  }
  const Lists work_nodes(delta.before.links, global_files::work_nodes);
  const auto add_nodes_of = [&](DocId doc) {
    if (doc < work_nodes.size()) std::ranges::copy(work_nodes[doc], std::back_inserter(nodes));
  };
  for (DocId doc = delta.kept.works; doc < work_nodes.size(); ++doc) add_nodes_of(doc);
  const Column before(delta.before.links, global_files::publications);
  std::vector<Pair> altered;
  std::ranges::set_symmetric_difference(before.all(), versions.pairs(), std::back_inserter(altered));
  for (const auto [preprint, publication] : altered) {
    add_nodes_of(preprint);
    add_nodes_of(publication);
  }
  sort_uniquely(nodes);
  return nodes;
}

class Tallier {
 public:
  Tallier(const Graph& graph, const std::vector<DocId>& node_works, const Lists<Node>& work_nodes)
      : graph_(graph),
        node_works_(node_works),
        work_nodes_(work_nodes),
        placements_(placements_of(graph, work_nodes)) {}

  /// Iterates by node, so that the graph is read sequentially.
  void tally_all(std::vector<BaseTally>& tallies) {
    for (Node node = 0; node < graph_.size(); ++node) {
      const DocId doc = node_works_[node];
      if (placements_[node] == Placement::Alone) {
        tallies[doc] = tally(doc, {&node, 1});
      } else if (doc != no_number && node == work_nodes_[doc].front()) {
        tallies[doc] = tally(doc, work_nodes_[doc]);
      }
    }
  }

  BaseTally tally(DocId doc, std::span<const Node> nodes) {
    const auto is_inside = [&](Node other) { return placements_.at(other) != Placement::Outside; };
    const auto is_other_work = [&](Node other) {
      return is_inside(other) && (nodes.size() == 1 || node_works_[other] != doc);
    };
    BaseTally found;
    found.cites = std::ranges::any_of(
        nodes, [&](Node node) { return std::ranges::any_of(graph_.cited[node], is_other_work); });
    if (nodes.size() == 1) {
      const auto citing = graph_.citing[nodes.front()];
      found.count = count(doc, citing);
      found.inner_links = citing.size() - found.count.from_outside;
      return found;
    }
    merged_.clear();
    for (const Node node : nodes) std::ranges::copy(graph_.citing[node], std::back_inserter(merged_));
    found.inner_links = std::ranges::count_if(merged_, is_inside);
    sort_uniquely(merged_);
    found.count = count(doc, merged_);
    return found;
  }

 private:
  CitationCount count(DocId doc, std::span<const Node> citing) {
    std::uint32_t outside = 0;
    sharers_.clear();
    for (const Node other : citing) {
      const Placement placement = placements_.at(other);
      outside += placement == Placement::Outside ? 1 : 0;
      if (placement == Placement::Sharing) sharers_.push_back(node_works_[other]);
    }
    const std::size_t alone = citing.size() - outside - sharers_.size();
    sort_uniquely(sharers_);
    std::erase(sharers_, doc);
    return {static_cast<std::uint32_t>(alone + sharers_.size()), outside};
  }

  const Graph& graph_;
  const std::vector<DocId>& node_works_;
  const Lists<Node>& work_nodes_;
  std::vector<Placement> placements_;
  std::vector<Node> merged_;
  std::vector<DocId> sharers_;
};

}  // namespace

std::vector<DocId> works_of_nodes(const Graph& graph, const Draft& draft, const Versions& versions) {
  std::vector<DocId> works(graph.size(), no_number);
  Placer placer(draft, works);
  for (const PlacedSegment& segment : draft.segments) {
    join_keys(graph.keys, segment->keys, [&](Key key, Node node, std::uint32_t work) {
      placer.offer(key, node, segment.base.works + work);
    });
  }
  for (DocId& doc : works) doc = doc == no_number ? no_number : versions.main_of(doc);
  return works;
}

PlacedGraph::PlacedGraph(const Draft& draft, const Delta* delta, const Versions& versions,
                         const std::filesystem::path& folder)
    : delta_(delta != nullptr && has_same_base(delta->before.draft, draft) ? delta : nullptr),
      graph_(open_base_graph(folder.parent_path(), draft.sources)) {
  if (delta_ != nullptr) {
    place_moved_nodes(draft, versions);
  } else {
    node_works_ = works_of_nodes(graph_, draft, versions);
  }
  const std::size_t works = draft.deleted_works.size();
  write_column(folder, global_files::node_works, node_works_);
  write_grouped(folder, global_files::work_nodes, node_works_.empty() ? 0 : works, [&](auto add) {
    for (Node node = 0; node < node_works_.size(); ++node) {
      if (node_works_[node] != no_number) add(node_works_[node], node);
    }
  });
  work_nodes_ = {folder, global_files::work_nodes};
}

void PlacedGraph::place_moved_nodes(const Draft& draft, const Versions& versions) {
  const Column before(delta_->before.links, global_files::node_works);
  node_works_.assign(before.all().begin(), before.all().end());
  const std::vector<Node> nodes = unsettled_nodes(graph_, *delta_, versions);
  if (nodes.empty()) return;
  std::vector<bool> is_unsettled(graph_.size());
  for (const Node node : nodes) {
    node_works_.at(node) = no_number;
    is_unsettled.at(node) = true;
  }
  Placer placer(draft, node_works_);
  graph_.keys.for_each([&](Key key, Holders holders) {
    for (const Node node : holders) {
      if (!is_unsettled.at(node)) continue;
      for (const DocId doc : draft.segments.holders_of(key)) placer.offer(key, node, doc);
    }
  });
  for (const Node node : nodes) {
    if (node_works_[node] != no_number) node_works_[node] = versions.main_of(node_works_[node]);
  }
  for (const Node node : nodes) note_move(node, before[node]);
  sort_uniquely(stale_works_);
  std::erase(stale_works_, no_number);
}

void PlacedGraph::note_move(Node node, DocId from) {
  const bool keeps_meaning = from == no_number || from < delta_->kept.works;
  if (keeps_meaning && from == node_works_[node]) return;
  if (keeps_meaning) stale_works_.push_back(from);
  stale_works_.push_back(node_works_[node]);
  for (const auto neighbours : {graph_.cited[node], graph_.citing[node]}) {
    for (const Node other : neighbours) stale_works_.push_back(node_works_.at(other));
  }
}

DocId PlacedGraph::work_with(Key key) const {
  const auto node = graph_.find(key);
  return node ? node_works_.at(*node) : no_number;
}

bool PlacedGraph::has(DocId citing, DocId cited) const {
  if (node_works_.empty()) return false;
  return std::ranges::any_of(work_nodes_[citing], [&](Node from) {
    return std::ranges::any_of(work_nodes_[cited], [&](Node to) { return graph_.cites(from, to); });
  });
}

bool PlacedGraph::has_from_outside(Key citing, DocId cited) const {
  const auto from = graph_.find(citing);
  return from && std::ranges::any_of(work_nodes_[cited], [&](Node to) { return graph_.cites(*from, to); });
}

bool PlacedGraph::has_link(Key citing, Key cited) const {
  const auto from = graph_.find(citing);
  const auto to = graph_.find(cited);
  return from && to && graph_.cites(*from, *to);
}

std::vector<BaseTally> PlacedGraph::tally() const {
  std::vector<BaseTally> tallies(work_nodes_.size());
  if (delta_ == nullptr) {
    Tallier(graph_, node_works_, work_nodes_).tally_all(tallies);
    return tallies;
  }
  const Column before(delta_->before.links, global_files::base_tallies);
  std::copy_n(before.all().begin(), std::min(before.size(), delta_->kept.works), tallies.begin());
  if (stale_works_.empty()) return tallies;
  Tallier tallier(graph_, node_works_, work_nodes_);
  for (const DocId doc : stale_works_) tallies[doc] = tallier.tally(doc, work_nodes_[doc]);
  return tallies;
}

}  // namespace citedex
