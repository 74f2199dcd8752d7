#include "indexer/draft/segment_merge.h"

#include <algorithm>
#include <numeric>

#include "indexer/store/tables/sources.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

constexpr std::size_t tiny_size = 2'000;  // A segment this small is always merged.
// A larger segment takes seconds to rewrite, so it is merged only if there are too many.
constexpr std::size_t large_size = 100'000;
constexpr std::size_t max_segments = 8;

struct SegmentSize {
  std::size_t live = 0;
  std::size_t deleted = 0;
};

SegmentSize segment_size(const Draft& draft, const PlacedSegment& segment) {
  const auto works = draft.deleted_works.begin() + segment.base.works;
  const auto authorities = draft.deleted_authorities.begin() + segment.base.authorities;
  const auto deleted =
      static_cast<std::size_t>(std::count(works, works + segment->size(), true) +
                               std::count(authorities, authorities + segment->authorities.size(), true));
  return {segment->size() + segment->authorities.size() - deleted, deleted};
}

std::vector<bool> choose_segments(const std::vector<SegmentSize>& sizes) {
  std::vector<std::size_t> by_size(sizes.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::erase_if(by_size, [&](std::size_t index) { return sizes[index].live == 0; });
  std::ranges::sort(by_size, {}, [&](std::size_t index) { return sizes[index].live; });

  // Merge the smallest segments, up to the largest one that is at most twice the size of all smaller ones
  // together.
  std::size_t count = 0;
  std::size_t smaller = 0;
  for (std::size_t rank = 0; rank < by_size.size(); ++rank) {
    const std::size_t size = sizes[by_size[rank]].live;
    const bool is_due = size <= tiny_size || (size <= large_size && size <= 2 * smaller);
    if (rank > 0 && (is_due || by_size.size() - rank >= max_segments)) count = rank + 1;
    smaller += size;
  }
  std::vector<bool> chosen(sizes.size());
  for (std::size_t rank = 0; rank < by_size.size(); ++rank) {
    const auto [live, deleted] = sizes[by_size[rank]];
    chosen[by_size[rank]] = rank < count || deleted * 3 > live || (deleted > 0 && live <= tiny_size);
  }
  // Also rewrite a tiny segment that precedes a larger one. Otherwise the next small update would rewrite it
  // and renumber the larger one, whose rows in the global tables could then not be reused.
  bool precedes_larger = false;
  for (std::size_t index = sizes.size(); index-- > 0;) {
    const std::size_t live = sizes[index].live;
    if (precedes_larger && live != 0 && live <= tiny_size) chosen[index] = true;
    precedes_larger = precedes_larger || live > tiny_size;
  }
  return chosen;
}

std::shared_ptr<const Segment> rewrite(const Draft& draft, const std::vector<bool>& chosen,
                                       const WriteContext& context) {
  Selection live;
  const auto add = [](std::uint32_t first, std::uint32_t count, const std::vector<bool>& deleted,
                      auto& rows) {
    for (std::uint32_t row = first; row < first + count; ++row) {
      if (!deleted[row]) rows.push_back(row);
    }
  };
  for (const PlacedSegment& segment : draft.segments) {
    if (!chosen[segment.index]) continue;
    add(segment.base.works, segment->size(), draft.deleted_works, live.works);
    add(segment.base.authorities, segment->authorities.size(), draft.deleted_authorities, live.authorities);
  }
  return copy_to_segment(draft, live, context);
}

void take_segments(Draft& draft, Draft merged) {
  draft.segments = std::move(merged.segments);
  draft.deleted_works = std::move(merged.deleted_works);
  draft.deleted_authorities = std::move(merged.deleted_authorities);
}

}  // namespace

std::shared_ptr<const Segment> copy_to_segment(const Draft& draft, const Selection& selection,
                                               const WriteContext& context,
                                               const std::function<void(Work&)>& edit) {
  // Verify the segments before they are copied, or damage would get a valid checksum.
  std::vector<bool> is_read(draft.segments.size());
  for (const DocId doc : selection.works)
    is_read[draft.segments.place(&Extent::works, doc).segment.index] = true;
  for (const auto row : selection.authorities)
    is_read[draft.segments.place(&Extent::authorities, row).segment.index] = true;
  for (const PlacedSegment& segment : draft.segments) {
    if (is_read[segment.index]) context.folder.require_unaltered(segment->folder);
  }

  SegmentWriter writer = context.start_segment();
  writer.add_in_blocks(selection.works, [&](std::span<const DocId> docs) {
    Batch batch;
    WorkReader reader;
    for (const DocId doc : docs) edit(batch.works.emplace_back(reader.read(draft.segments, doc)));
    return batch;
  });
  writer.add_in_blocks(selection.authorities, [&](std::span<const std::uint32_t> rows) {
    Batch batch;
    for (const auto row : rows) batch.authorities.push_back(draft.segments.authority(row));
    return batch;
  });
  return writer.finish();
}

bool holds_erased_source(const Draft& draft, const PlacedSegment& segment) {
  const auto is_erased = [&](std::uint32_t source) { return draft.erased_sources.contains(source); };
  return !draft.erased_sources.empty() &&
         std::ranges::any_of(sources_by_tag_set(*segment.tables),
                             [&](const auto& sources) { return std::ranges::any_of(sources, is_erased); });
}

void merge_all_segments(Draft& draft, const WriteContext& context) {
  Draft merged;
  merged.append(rewrite(draft, std::vector<bool>(draft.segments.size(), true), context));
  take_segments(draft, std::move(merged));
}

void merge_small_segments(Draft& draft, const WriteContext& context, std::size_t pinned) {
  std::vector<SegmentSize> sizes;
  for (const PlacedSegment& segment : draft.segments)
    sizes.push_back(segment.index < pinned ? SegmentSize() : segment_size(draft, segment));
  std::vector<bool> chosen = choose_segments(sizes);
  for (const PlacedSegment& segment : draft.segments) {
    const auto [live, deleted] = sizes[segment.index];
    if (live != 0 && deleted != 0 && holds_erased_source(draft, segment)) chosen[segment.index] = true;
  }

  Draft merged;
  for (const PlacedSegment& segment : draft.segments) {
    if (segment.index >= pinned && (chosen[segment.index] || sizes[segment.index].live == 0)) continue;
    const Extent base = merged.segments.total();
    merged.append(segment.tables);
    std::copy_n(draft.deleted_works.begin() + segment.base.works, segment->size(),
                merged.deleted_works.begin() + base.works);
    std::copy_n(draft.deleted_authorities.begin() + segment.base.authorities, segment->authorities.size(),
                merged.deleted_authorities.begin() + base.authorities);
  }
  if (std::ranges::find(chosen, true) != chosen.end()) merged.append(rewrite(draft, chosen, context));
  take_segments(draft, std::move(merged));
}

}  // namespace citedex
