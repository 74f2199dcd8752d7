#include "indexer/segments/graph_writer.h"

#include <future>
#include <numeric>

#include "analysis/text/sorted.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {

Node GraphWriter::node(std::string_view label) {
  const std::uint32_t known = labels_.size();
  const Node node = labels_.number(label);
  if (node == known) add_keys(node, label);
  return node;
}

void GraphWriter::name(Node node, std::string_view identifier) {
  add_keys(node, identifier);
  // Every link repeats the identifiers of its ends, so remove duplicate keys from time to time.
  if (keys_.size() < 2 * std::max<std::size_t>(distinct_keys_, labels_.size()) + 1024) return;
  sort_uniquely(keys_);
  distinct_keys_ = keys_.size();
}

void GraphWriter::add_keys(Node node, std::string_view identifier) {
  const Key key = identifier_key(identifier);
  keys_.push_back({key, node});
  if (identifier.starts_with("id:")) keys_.push_back({as_kind(key, KeyKind::Alias), node});
}

void GraphWriter::add(const Link& link) {
  const auto node_of = [&](const std::vector<std::string>& identifiers) {
    const std::string& label = node_label(identifiers);
    const Node found = node(label);
    for (const std::string& identifier : identifiers) {
      if (&identifier != &label) name(found, identifier);
    }
    return found;
  };
  const Node citing = node_of(link.citing);
  add(citing, node_of(link.cited));
}

void GraphWriter::add(Node citing, Node cited) {
  links_.push_back({citing, cited});
  if (links_.size() < links_to_compact_at_) return;
  // RDF may repeat a link with each of its triples, so remove duplicates from time to time.
  std::ranges::sort(links_);
  links_.erase(std::unique(links_.begin(), links_.end()), links_.end());
  links_to_compact_at_ = std::max(links_to_compact_at_, links_.size() * 3 / 2);
}

void GraphWriter::add(const LinkBatch& batch) {
  batch.links.for_each([&](std::string_view citing, std::string_view cited) {
    const Node from = node(citing);
    add(from, node(cited));
  });
  batch.synonyms.for_each(
      [&](std::string_view label, std::string_view synonym) { add_synonym(node(label), synonym); });
}

// A node stands for one work, but several of dblp's records may share an OMID.
void GraphWriter::add_synonym(Node node, std::string_view synonym) {
  // More records with one OMID are the chapters of a book, and were not each cited.
  constexpr std::size_t max_twins = 4;
  if (node >= synonyms_.size()) synonyms_.resize(labels_.size());
  const Key key = identifier_key(synonym);
  if (synonyms_[node] == 0) {
    synonyms_[node] = key;
    name(node, synonym);
  } else if (synonyms_[node] != key && twins_.count(node) < max_twins) {
    twins_.emplace(node, this->node(synonym));
  }
}

void GraphWriter::link_twins() {
  synonyms_ = std::vector<Key>();
  if (twins_.empty()) return;
  std::vector<bool> has_twin(labels_.size());
  for (const auto& [node, twin] : twins_) has_twin[node] = true;
  for (const auto end : {&Pair::key, &Pair::value}) {
    for (std::size_t i = 0, count = links_.size(); i < count; ++i) {
      Pair link = links_[i];
      if (!has_twin[link.*end] || link.key == link.value) continue;
      for (auto [twin, last] = twins_.equal_range(link.*end); twin != last; ++twin) {
        link.*end = twin->second;
        links_.push_back(link);
      }
    }
  }
}

void GraphWriter::add(const Graph& graph) {
  std::vector<Node> nodes(graph.size());
  for (Node old = 0; old < graph.size(); ++old) nodes[old] = labels_.number(graph.labels[old]);
  graph.keys.for_each([&](Key key, Holders holders) {
    for (const Node old : holders) keys_.push_back({key, nodes.at(old)});
  });
  for (Node citing = 0; citing < graph.size(); ++citing) {
    for (const Node cited : graph.cited[citing]) add(nodes[citing], nodes.at(cited));
  }
}

void GraphWriter::write_keys(const std::filesystem::path& folder) {
  write_lists(folder, graph_files::labels, std::exchange(labels_, {}));
  write_key_table(folder, graph_files::keys, std::exchange(keys_, {}));
}

std::uint64_t GraphWriter::write(const std::filesystem::path& folder) && {
  link_twins();
  if (links_.size() >= no_number) throw Error("one file cannot give more than 4 billion links");
  std::filesystem::create_directory(folder);
  const std::uint32_t nodes = labels_.size();
  auto keys = std::async(std::launch::async, [&] { write_keys(folder); });

  std::vector<std::uint32_t> starts(nodes + 2);
  for (const Pair link : links_) ++starts[link.key + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Node> cited(links_.size());
  for (; !links_.empty(); links_.pop_front()) cited[starts[links_.front().key + 1]++] = links_.front().value;

  ListsWriter writer(folder, graph_files::cited);
  std::vector<Node> list;
  std::uint32_t kept = 0;
  for (Node citing = 0; citing < nodes; ++citing) {
    list.assign(cited.begin() + starts[citing], cited.begin() + starts[citing + 1]);
    sort_uniquely(list);
    std::erase(list, citing);
    writer.add(list);
    std::ranges::copy(list, cited.begin() + (starts[citing] = kept));
    kept += static_cast<std::uint32_t>(list.size());
  }
  starts[nodes] = kept;
  writer.close();

  write_grouped(folder, graph_files::citing, nodes, [&](auto add) {
    for (Node citing = 0; citing < nodes; ++citing) {
      for (std::uint32_t link = starts[citing]; link < starts[citing + 1]; ++link) add(cited[link], citing);
    }
  });
  keys.get();
  return kept;
}

}  // namespace citedex
