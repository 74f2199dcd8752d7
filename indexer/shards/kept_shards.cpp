#include "indexer/shards/kept_shards.h"

#include "indexer/draft/segment_merge.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

/// Each retired work adds a term to every query.
constexpr std::size_t max_retired_per_shard = 1000;

/// How many works may be newer than the shards.
std::size_t max_recent(std::size_t sharded) {
  return std::clamp<std::size_t>(sharded / 8, 10'000, 1'000'000);
}

bool starts_with_sharded_segments(const Draft& draft, const Manifest& published) {
  if (draft.segments.size() < published.sharded_segments) return false;
  for (std::size_t i = 0; i < published.sharded_segments; ++i) {
    if (draft.segments[i]->folder.filename() != published.segments[i] ||
        holds_erased_source(draft, draft.segments[i]))
      return false;
  }
  return published.sharded_segments != 0;
}

template <typename Item>
void rename_lists(const std::filesystem::path& folder, ListsFile<Item> from, ListsFile<Item> to) {
  std::filesystem::rename(folder / from.name, folder / to.name);
  std::filesystem::rename(from.starts(folder), to.starts(folder));
}

}  // namespace

void mark_as_recent(const std::filesystem::path& segment) {
  rename_lists(segment, segment_files::works, segment_files::recent_works);
  rename_lists(segment, segment_files::texts, segment_files::recent_texts);
  std::filesystem::rename(segment / segment_files::terms, segment / segment_files::recent_terms);
}

std::optional<KeptShards> KeptShards::find(const Draft& draft, const IndexFolder& folder,
                                           const Manifest& published) {
  if (!starts_with_sharded_segments(draft, published)) return std::nullopt;
  const auto links = folder.path() / published.links;
  folder.require_unaltered(links / global_files::retired_works.name);
  folder.require_unaltered(links / global_files::shard_tracks.name);
  const Column retired(links, global_files::retired_works);
  const Column tracks(links, global_files::shard_tracks);
  const Bits was_deleted(links, global_files::deleted_works);

  KeptShards kept(published);
  kept.tracks_.assign(tracks.all().begin(), tracks.all().end());
  kept.retired_.assign(retired.all().begin(), retired.all().end());
  const PlacedSegment& last = draft.segments[kept.segments() - 1];
  const DocId sharded = last.base.works + last->size();
  for (DocId doc = 0; doc < sharded; ++doc) {
    if (draft.deleted_works[doc] && !was_deleted[doc]) kept.retired_.push_back(doc);
  }
  const auto recent = std::count(draft.deleted_works.begin() + sharded, draft.deleted_works.end(), false);
  if (kept.retired_.size() >
          std::min<std::size_t>(max_retired_per_shard * published.summary.shards, sharded / 4) ||
      static_cast<std::size_t>(recent) > max_recent(sharded))
    return std::nullopt;
  return kept;
}

void KeptShards::carry_over(const std::filesystem::path& index, Manifest& manifest) const {
  manifest.shards = published_.shards;
  manifest.shard_stamp = published_.shard_stamp;
  manifest.sharded_segments = segments();
  write_column(index / manifest.links, global_files::retired_works, retired_);
  write_column(index / manifest.links, global_files::shard_tracks, tracks_);
  for (const std::string& name : manifest.segments) {
    if (std::ranges::count(published_.segments, name) == 0) mark_as_recent(index / name);
  }
}

}  // namespace citedex
