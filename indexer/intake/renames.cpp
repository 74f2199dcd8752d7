#include "indexer/intake/renames.h"

#include <algorithm>
#include <map>

#include "analysis/text/sorted.h"
#include "corpus/cleaning/clean.h"
#include "indexer/store/format/work_id.h"
#include "indexer/store/tables/graph.h"
#include "indexer/store/tables/sources.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

constexpr std::size_t items_sampled = 1000;
constexpr std::size_t max_holders_read = 50;

/// The sources that have exactly this record. A new export of the same database search has other keys, so it
/// is not taken for a renamed file.
std::vector<std::uint32_t> sources_with(const Draft& draft, WorkReader& reader, Record record) {
  clean(record);
  forget_derived_fields(record);
  const auto keys = keys_of(record);
  const auto docs =
      draft.segments.holders_of(keys.empty() ? make_key(KeyKind::Id, natural_id(record)) : keys.front());
  std::vector<std::uint32_t> sources;
  for (const DocId doc : std::span(docs).last(std::min(docs.size(), max_holders_read))) {
    if (draft.deleted_works[doc]) continue;
    for (const Entry& entry : reader.read(draft.segments, doc).entries) {
      if (entry.record == record) sources.push_back(entry.source);
    }
  }
  sort_uniquely(sources);
  return sources;
}

bool has_link(const Graph& graph, Link link) {
  clean(link);
  if (link.citing.empty() || link.cited.empty()) return false;
  const auto citing = graph.find(identifier_key(node_label(link.citing)));
  const auto cited = graph.find(identifier_key(node_label(link.cited)));
  return citing && cited && graph.cites(*citing, *cited);
}

}  // namespace

RenameFinder::RenameFinder(const Draft& draft, std::filesystem::path index, Sink& next, OnRename on_rename)
    : draft_(draft), index_(std::move(index)), next_(next), on_rename_(std::move(on_rename)) {
  for (std::uint32_t number = 0; number < draft.sources.size(); ++number) {
    if (!draft.sources[number].is_dump && has_vanished(draft.sources[number])) vanished_.insert(number);
    known_paths_.insert(draft.sources[number].path);
  }
}

void RenameFinder::begin_file(const SourceFile& file) {
  end_file();
  if (vanished_.empty() || !file.path.starts_with('/') || !known_paths_.insert(file.path).second)
    return next_.begin_file(file);
  held_file_ = file;
}

void RenameFinder::add(Item item) {
  if (!held_file_) return pass_on(std::move(item));
  held_.push_back(std::move(item));
  if (held_.size() == items_sampled) release(/*is_whole=*/false);
}

void RenameFinder::pass_on(Item item) {
  if (auto* record = std::get_if<0>(&item)) return next_.add_record(std::move(record->first), record->second);
  if (auto* person = std::get_if<PersonEntry>(&item)) return next_.add_person(std::move(*person));
  if (auto* link = std::get_if<Link>(&item)) return next_.add_link(std::move(*link));
  next_.add_stream(std::get<StreamEntry>(std::move(item)));
}

void RenameFinder::release(bool is_whole) {
  if (!held_file_) return;
  const SourceFile file = *held_file_;
  if (const auto source = renamed_source(is_whole)) {
    next_.notice(
        {.file = file.name, .message = "taken for " + draft_.sources[*source].path + ", which is gone"});
    vanished_.erase(*source);
    on_rename_(*source, file.path);
  }
  held_file_.reset();
  next_.begin_file(file);
  for (Item& item : std::exchange(held_, {})) pass_on(std::move(item));
}

std::map<std::uint32_t, std::uint64_t> RenameFinder::shared_records() const {
  std::map<std::uint32_t, std::uint64_t> counts;
  WorkReader reader;
  for (const Item& item : held_) {
    const auto* record = std::get_if<0>(&item);
    if (record == nullptr) continue;
    for (const auto source : sources_with(draft_, reader, record->first)) {
      if (vanished_.contains(source)) ++counts[source];
    }
  }
  return counts;
}

std::map<std::uint32_t, std::uint64_t> RenameFinder::shared_links() const {
  std::map<std::uint32_t, std::uint64_t> counts;
  for (const auto source : vanished_) {
    if (draft_.sources[source].graph.empty()) continue;
    const Graph graph(index_ / draft_.sources[source].graph);
    counts[source] = static_cast<std::uint64_t>(std::ranges::count_if(held_, [&](const Item& item) {
      return std::holds_alternative<Link>(item) && has_link(graph, std::get<Link>(item));
    }));
  }
  return counts;
}

std::optional<std::uint32_t> RenameFinder::renamed_source(bool is_whole) const {
  const auto records = static_cast<std::uint64_t>(std::ranges::count(held_, 0, &Item::index));
  const std::uint64_t now = records != 0 ? records : held_.size();
  std::optional<std::uint32_t> best;
  std::uint64_t most = 0;
  for (const auto& [number, shared] : records != 0 ? shared_records() : shared_links()) {
    const SourceSummary& old = draft_.sources[number];
    const std::uint64_t then = records != 0 ? old.records : old.links;
    // The shared items must be four fifths of the smaller file, and half of the larger.
    const bool is_alike =
        shared * 5 >= std::min(now, then) * 4 && shared * 2 >= (is_whole ? std::max(now, then) : now);
    if (is_alike && shared > most && old.format == held_file_->format)
      std::tie(best, most) = std::pair(number, shared);
  }
  return best;
}

}  // namespace citedex
