#include "search/answers/unresolved.h"

#include <set>

#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "indexer/store/tables/resolver.h"
#include "search/lookup/citations.h"

namespace citedex {
namespace {

std::string text_of(const Reference& reference) {
  if (!reference.text.empty()) return reference.text;
  return join({reference.author, reference.title, reference.venue, reference.volume, reference.page,
               reference.year == 0 ? "" : std::to_string(reference.year),
               reference.identifiers.empty() ? "" : reference.identifiers.front()},
              ", ");
}

/// Removes duplicate references, since two sources often give the same reference in different words.
class Listed {
 public:
  /// Whether the reference shares neither an identifier nor its text with one that came before.
  bool is_new(const Reference& reference) {
    bool is_new = marks_.insert(folded(text_of(reference))).second;
    for (const auto& identifier : reference.identifiers) is_new &= marks_.insert(identifier).second;
    return is_new;
  }

 private:
  std::set<std::string> marks_;
};

/// The identifiers that the works cite in graphs, and that no work of the index has.
std::vector<std::string_view> labels_outside_index(const GlobalTables& globals, std::span<const DocId> docs) {
  std::vector<std::string_view> labels;
  for (const DocId doc : docs) {
    const DocId work = main_version(globals, doc);
    for (const Pair& link : pairs_with_key(globals.open_links, work))
      labels.push_back(globals.open_labels[link.value]);
    for (const Node node :
         globals.work_nodes.size() == 0 ? std::span<const Node>() : globals.work_nodes[work]) {
      for (const Node cited : globals.base.cited[node]) {
        if (globals.node_works[cited] == no_number) labels.push_back(globals.base.labels[cited]);
      }
    }
  }
  std::ranges::sort(labels);
  return labels;
}

}  // namespace

void describe_references(Engine& engine, const std::vector<DocId>& docs, Reply& reply) {
  const GlobalTables& globals = engine.globals();
  Resolver resolver(
      engine.segments(), [&](DocId other) { return globals.deleted_works[other]; },
      [&](DocId other) { return engine.work(other); });
  Listed listed;
  std::vector<Reference> open;
  std::vector<DocId> versions = docs;
  for (const DocId doc : docs) std::ranges::copy(other_versions(globals, doc), std::back_inserter(versions));
  for (const DocId version : versions) {
    for (Reference& reference : engine.record(version).references) {
      if (const auto cited =
              resolver.resolve(keys_of(reference), [&]() -> const Reference& { return reference; })) {
        listed.is_new(reference);
        if (!reference.text.empty()) reply.printed.try_emplace(main_version(globals, *cited), reference.text);
      } else {
        open.push_back(std::move(reference));
      }
    }
  }
  for (const auto label : labels_outside_index(globals, docs))
    open.push_back({.identifiers = {std::string(label)}});

  for (const Reference& reference : open) {
    if (listed.is_new(reference)) reply.unresolved.push_back(text_of(reference));
  }
}

}  // namespace citedex
