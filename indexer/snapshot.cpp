#include "indexer/snapshot.h"

#include <fmt/format.h>
#include <algorithm>

#include "indexer/intake/dumps.h"
#include "indexer/intake/replay.h"
#include "indexer/merging/settle.h"

namespace citedex {
namespace {

/// The live works of dblp's in `draft` whose keys `other` lacks.
std::uint64_t count_lacking(const Draft& draft, const Draft& other) {
  std::vector<bool> is_shared(draft.dead_works.size());
  for (const PlacedSegment& segment : draft.segments) {
    segment->keys.for_each([&](Key key, Holders works) {
      if (kind_of(key) != KeyKind::Id || std::ranges::all_of(other.segments.holders_of(key), [&](DocId doc) {
            return other.dead_works[doc];
          }))
        return;
      for (const auto work : works) is_shared.at(segment.base.works + work) = true;
    });
  }
  std::uint64_t count = 0;
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    count += segment->rows[work].has_dblp_key && !is_shared[segment.base.works + work] ? 1 : 0;
  });
  return count;
}

// dblp only grows, so a far smaller file is a part of it, given by mistake.
void refuse_excerpt(const Draft& old, const SourceSummary& dump) {
  constexpr std::uint64_t least_loss = 1000;
  for (const SourceSummary& source : old.sources) {
    if (!is_replaced_by_snapshot(source) || source.records < 2 * dump.records + least_loss) continue;
    throw Error(fmt::format("{} has {} records, where the dump that it would replace had {}", dump.path,
                            dump.records, source.records),
                "Add an excerpt with: citedex index PATH");
  }
}

void add_other_sources(const Draft& old, const std::vector<std::uint32_t>& kept, const WriteContext& context,
                       Draft& draft) {
  std::vector<bool> is_kept(old.sources.size());
  for (const auto source : kept) is_kept[source] = true;
  for (const PlacedSegment& segment : old.segments) {
    if (!kept.empty()) context.folder.require_unaltered(segment->folder);
  }
  const Replay replay(old, is_kept);
  for (auto first = kept.begin(); first != kept.end();) {
    const bool enriches = old.sources[*first].enriches;
    const auto end = std::find_if(first, kept.end(),
                                  [&](auto source) { return old.sources[source].enriches != enriches; });
    const auto read = [&](Sink& sink) {
      std::for_each(first, end, [&](auto source) { replay.feed(source, sink); });
    };
    UpdateReply unheard;
    take_in_and_settle({read, enriches}, {}, context, draft, unheard);
    first = end;
  }
  // A replay lacks what the files gave in vain.
  for (const auto source : kept)
    *std::ranges::find(draft.sources, old.sources[source].path, &SourceSummary::path) = old.sources[source];
}

void add_people_of_unknown_source(const Draft& old, const WriteContext& context, Draft& draft) {
  Batch batch;
  for (const PlacedSegment& segment : old.segments) {
    for (std::uint32_t local = 0; local < segment->authorities.size(); ++local) {
      const std::string_view stored = segment->authorities[local];
      if (authority_source(stored) == unknown_source &&
          !old.dead_authorities[segment.base.authorities + local])
        batch.authorities.push_back(decode_authority(stored));
    }
  }
  if (batch.authorities.empty()) return;
  SegmentWriter writer = context.start_segment();
  writer.add([&] { return std::move(batch); });
  draft.append(writer.finish());
}

}  // namespace

void replace_dump(Draft& draft, const Feed& feed, const UpdateListener& listener, const WriteContext& context,
                  UpdateReply& reply) {
  Draft old = std::exchange(draft, {});
  // The dump is read first, but is the last source: what it says of a record is newer than an excerpt's.
  std::vector<std::uint32_t> kept;
  for (std::uint32_t source = 0; source < old.sources.size(); ++source) {
    if (old.sources[source].is_removed() || is_replaced_by_snapshot(old.sources[source])) continue;
    kept.push_back(source);
    draft.sources.push_back(old.sources[source]);
  }
  take_in_and_settle(feed, listener, context, draft, reply);
  if (old.segments.size() == 0) return;
  refuse_excerpt(old, *std::ranges::find(draft.sources, true, &SourceSummary::is_dump));
  // The dump's file may have been an ordinary source so far.
  std::erase_if(kept, [&, place = std::size_t{0}](auto) mutable { return draft.sources[place++].is_dump; });
  add_people_of_unknown_source(old, context, draft);
  add_other_sources(old, kept, context, draft);
  reply.dropped = count_lacking(old, draft);
  reply.added = count_lacking(draft, old);
}

}  // namespace citedex
