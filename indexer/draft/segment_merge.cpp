#include "indexer/draft/segment_merge.h"

#include <algorithm>
#include <numeric>

#include "indexer/store/work_store.h"

namespace citedex {
namespace {

constexpr std::size_t trifling_size = 2'000;  // Rewritten in a blink, so always.
constexpr std::size_t large_size = 100'000;   // Takes seconds, so only when there are too many segments.
constexpr std::size_t max_segments = 8;

struct Census {
  std::size_t live = 0;
  std::size_t dead = 0;
};

Census census_of(const Draft& draft, const PlacedSegment& segment) {
  const auto works = draft.dead_works.begin() + segment.base.works;
  const auto authorities = draft.dead_authorities.begin() + segment.base.authorities;
  const auto dead =
      static_cast<std::size_t>(std::count(works, works + segment->size(), true) +
                               std::count(authorities, authorities + segment->authorities.size(), true));
  return {segment->size() + segment->authorities.size() - dead, dead};
}

std::vector<bool> choose_segments(const std::vector<Census>& censuses) {
  std::vector<std::size_t> by_size(censuses.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::erase_if(by_size, [&](std::size_t index) { return censuses[index].live == 0; });
  std::ranges::sort(by_size, {}, [&](std::size_t index) { return censuses[index].live; });

  // Merge up to the largest segment that the smaller ones have caught up with.
  std::size_t count = 0;
  std::size_t smaller = 0;
  for (std::size_t rank = 0; rank < by_size.size(); ++rank) {
    const std::size_t size = censuses[by_size[rank]].live;
    const bool is_due = size <= trifling_size || (size <= large_size && size <= 2 * smaller);
    if (rank > 0 && (is_due || by_size.size() - rank >= max_segments)) count = rank + 1;
    smaller += size;
  }
  std::vector<bool> chosen(censuses.size());
  for (std::size_t rank = 0; rank < by_size.size(); ++rank) {
    const auto [live, dead] = censuses[by_size[rank]];
    chosen[by_size[rank]] = rank < count || dead * 3 > live || (dead > 0 && live <= trifling_size);
  }
  return chosen;
}

// Hands on the live rows of the segments, a block at a time.
template <typename Add>
void for_each_block(const Draft& draft, const std::vector<bool>& chosen, std::uint32_t Extent::*kind,
                    const std::vector<bool>& dead, Add add) {
  std::vector<std::uint32_t> block;
  for (const PlacedSegment& segment : draft.segments) {
    if (!chosen[segment.index]) continue;
    const bool is_last = segment.index + 1 == draft.segments.size();
    const Extent& end = is_last ? draft.segments.total() : draft.segments[segment.index + 1].base;
    for (std::uint32_t global = segment.base.*kind; global < end.*kind; ++global) {
      if (!dead[global]) block.push_back(global);
      if (block.size() == works_per_block) add(std::exchange(block, {}));
    }
  }
  if (!block.empty()) add(block);
}

std::shared_ptr<const Segment> rewrite(const Draft& draft, const std::vector<bool>& chosen,
                                       const WriteContext& context) {
  for (const PlacedSegment& segment : draft.segments) {
    if (chosen[segment.index]) context.folder.require_unaltered(segment->folder);
  }
  SegmentWriter writer = context.start_segment();
  for_each_block(draft, chosen, &Extent::works, draft.dead_works, [&](std::vector<DocId> docs) {
    writer.add([&draft, docs = std::move(docs)] {
      Batch batch;
      WorkReader reader;
      for (const DocId doc : docs) batch.works.push_back(reader.read(draft.segments, doc));
      return batch;
    });
  });
  for_each_block(draft, chosen, &Extent::authorities, draft.dead_authorities,
                 [&](std::vector<std::uint32_t> entries) {
                   writer.add([&draft, entries = std::move(entries)] {
                     Batch batch;
                     for (const auto entry : entries)
                       batch.authorities.push_back(draft.segments.authority(entry));
                     return batch;
                   });
                 });
  return writer.finish();
}

void take_segments(Draft& draft, Draft merged) {
  merged.sources = std::move(draft.sources);
  merged.dblp_snapshot = std::move(draft.dblp_snapshot);
  draft = std::move(merged);
}

}  // namespace

void merge_all_segments(Draft& draft, const WriteContext& context) {
  Draft merged;
  merged.append(rewrite(draft, std::vector<bool>(draft.segments.size(), true), context));
  take_segments(draft, std::move(merged));
}

void merge_small_segments(Draft& draft, const WriteContext& context, std::size_t pinned) {
  std::vector<Census> censuses;
  for (const PlacedSegment& segment : draft.segments)
    censuses.push_back(segment.index < pinned ? Census() : census_of(draft, segment));
  const std::vector<bool> chosen = choose_segments(censuses);

  Draft merged;
  for (const PlacedSegment& segment : draft.segments) {
    if (segment.index >= pinned && (chosen[segment.index] || censuses[segment.index].live == 0)) continue;
    const Extent base = merged.segments.total();
    merged.append(segment.tables);
    std::copy_n(draft.dead_works.begin() + segment.base.works, segment->size(),
                merged.dead_works.begin() + base.works);
    std::copy_n(draft.dead_authorities.begin() + segment.base.authorities, segment->authorities.size(),
                merged.dead_authorities.begin() + base.authorities);
  }
  if (std::ranges::find(chosen, true) != chosen.end()) merged.append(rewrite(draft, chosen, context));
  take_segments(draft, std::move(merged));
}

}  // namespace citedex
