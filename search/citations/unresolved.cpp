#include <algorithm>
#include <set>

#include "analysis/tokens.h"
#include "indexer/schema/link_label.h"
#include "indexer/schema/resolver.h"
#include "search/citations/graph.h"

namespace citedex {
namespace {

std::string text_of(const Reference& reference) {
  std::string text = reference.text;
  const auto add = [&](const std::string& part) {
    text += part.empty() || text.empty() ? part : ", " + part;
  };
  if (text.empty()) {
    for (const auto* part :
         {&reference.author, &reference.title, &reference.venue, &reference.volume, &reference.page})
      add(*part);
    if (reference.year != 0) add(std::to_string(reference.year));
  }
  if (reference.text.empty() && !reference.identifiers.empty()) add(reference.identifiers.front());
  return text;
}

/// Two sources often give the same reference, each in its own words.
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

}  // namespace

std::vector<std::string> unresolved_references(Workspace& workspace, DocId doc) {
  const Links& links = workspace.links();
  Resolver resolver(
      workspace.segments(), [&](DocId other) { return links.dead_works[other]; },
      [&](DocId other) { return workspace.work(other); });
  Listed listed;
  std::vector<Reference> open;
  auto versions = other_versions(links, doc);
  versions.insert(versions.begin(), doc);
  for (const DocId version : versions) {
    for (Reference& reference : workspace.record(version).references) {
      if (resolver.resolve(keys_of(reference), [&]() -> const Reference& { return reference; })) {
        listed.is_new(reference);
      } else {
        open.push_back(std::move(reference));
      }
    }
  }
  for (const Pair& link : pairs_with_key(links.open_links, main_version(links, doc))) {
    const auto [segment, row] = workspace.segments().place(&Extent::links, link.value);
    const auto cited = unpack_link(segment->links[row]).cited;
    open.push_back({.identifiers = {cited.begin(), cited.end()}});
  }
  std::vector<std::string> texts;
  for (const Reference& reference : open) {
    if (listed.is_new(reference)) texts.push_back(text_of(reference));
  }
  return texts;
}

}  // namespace citedex
