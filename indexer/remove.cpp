#include <fmt/format.h>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/sorted.h"
#include "corpus/record/identifiers.h"
#include "indexer/merging/settle.h"
#include "indexer/revision.h"
#include "indexer/store/find_work.h"
#include "indexer/store/format/work_id.h"
#include "indexer/store/io/xapian_errors.h"
#include "indexer/store/tables/sources.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

std::vector<std::uint32_t> sources_to_remove(const std::vector<SourceSummary>& sources,
                                             const std::string& text) {
  if (auto found = sources_at(sources, text); !found.empty()) return found;
  // Accept only a file's name, since a wrongly guessed folder could remove everything.
  auto found = sources_named(sources, text);
  std::erase_if(found, [&](auto source) { return !('/' + sources[source].path).ends_with('/' + text); });
  if (found.empty()) throw_no_source(text);
  if (found.size() > 1) {
    throw Error(
        fmt::format("{} sources have the name {}", found.size(), text),
        "Name one by its path: " + join(found, ", ", [&](auto source) { return sources[source].path; }));
  }
  return found;
}

/// The entries that `key` names. Empty if `key` names the whole work.
std::vector<std::uint32_t> entries_keyed(const Work& work, std::string_view key) {
  std::vector<std::uint32_t> entries;
  if (work.id == key || parse_identifier(key)) return entries;
  const NamedText citekey{"citekey", std::string(key)};
  for (std::uint32_t i = 0; i < work.entries.size(); ++i) {
    const Record& record = work.entries[i].record;
    if (natural_id(record) == key || std::ranges::count(work.entries[i].former_ids, key) != 0 ||
        std::ranges::count(record.extra, citekey) != 0)
      entries.push_back(i);
  }
  if (entries.size() == work.entries.size()) entries.clear();
  return entries;
}

}  // namespace

RemoveReply remove_from_index(const std::filesystem::path& folder, const RemoveRequest& request,
                              const UpdateListener& listener) {
  return with_xapian([&] {
    // Ids are looked up in the published generation, which must be current.
    if (is_stale(read_manifest(folder))) rebuild_index(folder, listener);
    Revision revision(folder, /*afresh=*/false, /*threads=*/0, listener);
    Draft& draft = revision.draft;
    const auto published = Generation::open(folder);
    RemoveReply reply;

    std::vector<std::uint32_t> sources;
    for (const auto& text : request.sources)
      std::ranges::copy(sources_to_remove(draft.sources, text), std::back_inserter(sources));
    sort_uniquely(sources);
    for (const auto source : sources) reply.sources.push_back(draft.sources[source].path);

    std::vector<EntryAddress> entries;
    std::set<DocId> whole_works;
    std::vector<RetiredId> banned;
    WorkReader reader;
    for (const auto& id : request.ids) {
      const DocId doc = find_only_work(*published, id);
      if (whole_works.contains(doc)) continue;
      const Work work = reader.read(draft.segments, doc);
      const auto keyed = entries_keyed(work, trim(id));
      for (const auto entry : keyed) {
        entries.push_back({doc, entry});
        reply.entries.push_back(
            {std::string(trim(id)), draft.sources.at(work.entries[entry].source).path, work.id});
      }
      if (!keyed.empty()) continue;
      reply.removed.push_back(work.id);
      whole_works.insert(doc);
      for (std::uint32_t entry = 0; entry < work.entries.size(); ++entry) entries.push_back({doc, entry});
      if (draft.segments.row(doc).has_dblp_key)
        banned.push_back({make_key(KeyKind::Id, work.id), removed_by_hand});
    }
    take_out_entries(std::move(entries), revision.context, draft);
    take_out_sources(sources, revision.context, draft);
    std::ranges::copy(banned, std::back_inserter(draft.retired_ids));
    sort_uniquely(draft.retired_ids);
    reply.index = revision.publish();
    return reply;
  });
}

}  // namespace citedex
