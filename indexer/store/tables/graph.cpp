#include "indexer/store/tables/graph.h"

namespace citedex {

Graph::Graph(const std::filesystem::path& folder)
    : labels(folder, graph_files::labels),
      cited(folder, graph_files::cited),
      citing(folder, graph_files::citing),
      keys(folder, graph_files::keys) {}

std::optional<Node> Graph::find(Key key) const {
  const Holders nodes = keys.holders_of(key);
  return nodes.empty() ? std::nullopt : std::optional(nodes[0]);
}

const std::string& node_label(const std::vector<std::string>& identifiers) {
  const auto doi = std::ranges::find_if(identifiers, [](const auto& one) { return one.starts_with("doi:"); });
  return doi == identifiers.end() ? identifiers.front() : *doi;
}

const SourceSummary* base_source(const std::vector<SourceSummary>& sources) {
  const auto largest = std::ranges::max_element(sources, {}, &SourceSummary::graph_links);
  return largest == sources.end() || largest->graph.empty() ? nullptr : &*largest;
}

Graph open_base_graph(const std::filesystem::path& index, const std::vector<SourceSummary>& sources) {
  const SourceSummary* base = base_source(sources);
  return base == nullptr ? Graph() : Graph(index / base->graph);
}

}  // namespace citedex
