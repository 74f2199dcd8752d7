#include "indexer/snapshot.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <numeric>
#include <set>
#include <span>

#include "analysis/text/sorted.h"
#include "corpus/readers/dblp/xml_fields.h"
#include "indexer/draft/segment_merge.h"
#include "indexer/intake/dumps.h"
#include "indexer/merging/settle.h"

namespace citedex {
namespace {

/// By work: whether it is a live dblp work of `draft` whose ids `other` lacks.
std::vector<bool> works_lacking(const Draft& draft, const Draft& other) {
  std::vector<bool> is_shared(draft.deleted_works.size());
  for (const PlacedSegment& segment : draft.segments) {
    segment->keys.for_each([&](Key key, Holders works) {
      if (kind_of(key) != KeyKind::Id || std::ranges::all_of(other.segments.holders_of(key), [&](DocId doc) {
            return other.deleted_works[doc];
          }))
        return;
      for (const auto work : works) is_shared.at(segment.base.works + work) = true;
    });
  }
  std::vector<bool> is_lacking(is_shared.size());
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    const DocId doc = segment.base.works + work;
    is_lacking[doc] = segment->rows[work].has_dblp_key && !is_shared[doc];
  });
  return is_lacking;
}

/// The id keys of the wanted works. Unlike work numbers, keys survive later changes to the index.
std::vector<Key> id_keys_of(const Draft& draft, const std::vector<bool>& is_wanted) {
  std::vector<Key> keys;
  for (const PlacedSegment& segment : draft.segments) {
    segment->keys.for_each([&](Key key, Holders works) {
      if (kind_of(key) != KeyKind::Id) return;
      for (const auto work : works) {
        if (is_wanted.at(segment.base.works + work)) keys.push_back(key);
      }
    });
  }
  sort_uniquely(keys);
  return keys;
}

/// The records of the new dump that could not be read. Their old versions are kept.
struct Unread {
  std::uint32_t dump = 0;
  std::set<std::string, std::less<>> keys;
  bool may_be_any = false;  ///< A record was skipped whose key is not known.

  bool empty() const { return keys.empty() && !may_be_any; }
  bool has(std::string_view key) const { return may_be_any || keys.contains(key); }
};

/// The works of `old` that are kept in place of unread records, by dblp key.
std::map<std::string, DocId> stand_ins(const Draft& old, const Draft& draft, const Unread& unread) {
  std::map<std::string, DocId> works;
  if (unread.empty()) return works;
  const std::vector<bool> is_lacking = works_lacking(old, draft);
  WorkReader reader;
  for (DocId doc = 0; doc < is_lacking.size(); ++doc) {
    if (!is_lacking[doc]) continue;
    if (std::string key = reader.read(old.segments, doc).id; unread.has(key))
      works.emplace(std::move(key), doc);
  }
  return works;
}

/// Copies from `old` the person entries that could not be read in the new dump.
void carry_over_unread_people(const Draft& old, const std::vector<bool>& is_kept, const Unread& unread,
                              const WriteContext& context, Draft& draft) {
  std::vector<std::uint32_t> rows(unread.may_be_any ? old.deleted_authorities.size() : 0);
  std::iota(rows.begin(), rows.end(), 0);
  for (const std::string& key : unread.keys) {
    const PersonEntry person{.pid = key.substr(key.starts_with(person_prefix) ? person_prefix.size() : 0)};
    std::ranges::copy(old.segments.holders_of(own_key({person, unread.dump})), std::back_inserter(rows));
  }
  sort_uniquely(rows);
  std::vector<Authority> people;
  for (const auto row : rows) {
    Authority authority = old.segments.authority(row);
    if (old.deleted_authorities[row] || authority.source == unknown_source || is_kept.at(authority.source) ||
        !draft.segments.holders_of(own_key(authority)).empty())
      continue;
    authority.source = unread.dump;
    people.push_back(std::move(authority));
  }
  if (people.empty()) return;
  SegmentWriter writer = context.start_segment();
  writer.add_in_blocks(people, [](std::span<const Authority> block) {
    Batch batch;
    batch.authorities.assign(block.begin(), block.end());
    return batch;
  });
  draft.append(writer.finish());
}

/// Copies from `old` the entries of the kept sources, with their ids, and the old versions of unread records.
void carry_over(const Draft& old, const std::vector<bool>& is_kept, const Unread& unread,
                const WriteContext& context, Draft& draft) {
  const auto standing_in = stand_ins(old, draft, unread);
  carry_over_unread_people(old, is_kept, unread, context, draft);
  Selection kept{works_of_sources(old, is_kept), {}};
  for (const auto& [key, doc] : standing_in) kept.works.push_back(doc);
  sort_uniquely(kept.works);
  for (const PlacedSegment& segment : old.segments) {
    for (std::uint32_t local = 0; local < segment->authorities.size(); ++local) {
      const std::uint32_t row = segment.base.authorities + local;
      const std::uint32_t source = authority_source(segment->authorities[local]);
      if (!old.deleted_authorities[row] && (source == unknown_source || is_kept.at(source)))
        kept.authorities.push_back(row);
    }
  }
  if (kept.works.empty() && kept.authorities.empty()) return;
  std::vector<DocId> docs(kept.works.size());
  std::iota(docs.begin(), docs.end(), draft.segments.total().works);
  std::atomic<std::uint64_t> stood_in = 0;
  draft.append(copy_to_segment(old, kept, context, [&](Work& work) {
    bool needs_stand_in = standing_in.contains(work.id);
    for (Entry& entry : std::exchange(work.entries, {})) {
      if (!is_kept.at(entry.source)) {
        if (!std::exchange(needs_stand_in, false)) continue;
        entry.source = unread.dump;
        ++stood_in;
      }
      work.entries.push_back(std::move(entry));
    }
  }));
  draft.sources[unread.dump].records += stood_in;
  settle_works(std::move(docs), context, draft);
}

void leave_out_removed_records(Draft& draft, SourceSummary& dump) {
  for (const RetiredId& retired : draft.retired_ids) {
    if (retired.fingerprint != removed_by_hand) continue;
    for (const DocId doc : draft.segments.holders_of(retired.id)) {
      dump.records -= draft.deleted_works[doc] ? 0 : 1;
      draft.deleted_works[doc] = true;
    }
  }
}

}  // namespace

std::uint32_t replace_dump(Draft& draft, const Feed& feed, const UpdateListener& listener,
                           const WriteContext& context, UpdateReply& reply) {
  const Draft old = std::exchange(draft, {});
  draft.sources = old.sources;
  Unread unread;
  UpdateListener watcher = listener;
  watcher.on_skip = [&](const Diagnostic& skip) {
    if (!feed.forces && skip.key.empty()) unread.may_be_any = true;
    if (!skip.key.empty()) unread.keys.insert(skip.key);
    listener.on_skip(skip);
  };
  const std::uint32_t dump = unread.dump = take_in_and_settle(feed, watcher, context, draft, reply).at(0);
  draft.retired_ids = old.retired_ids;
  draft.decisions = old.decisions;
  leave_out_removed_records(draft, draft.sources[dump]);

  const auto is_replaced = [&](std::uint32_t number) {
    return number == dump || is_replaced_by_snapshot(old.sources[number]);
  };
  std::vector<bool> is_kept;
  for (std::uint32_t number = 0; number < old.sources.size(); ++number) {
    is_kept.push_back(!is_replaced(old.sources[number].deleted_from.value_or(number)));
    if (!is_kept.back() && number != dump) draft.sources[number] = {};
  }
  draft.arrivals = {global_files::all_arrived};
  if (old.segments.size() == 0) return dump;
  if (unread.may_be_any) {
    listener.on_notice({.file = draft.sources[dump].path,
                        .message = "a record with no key was skipped, so none is dropped without --force"});
  }
  carry_over(old, is_kept, unread, context, draft);
  const std::vector<bool> is_new = works_lacking(draft, old);
  reply.dropped = static_cast<std::uint64_t>(std::ranges::count(works_lacking(old, draft), true));
  reply.added = static_cast<std::uint64_t>(std::ranges::count(is_new, true));
  if (std::ranges::any_of(old.sources, is_replaced_by_snapshot)) draft.arrivals = id_keys_of(draft, is_new);
  return dump;
}

}  // namespace citedex
