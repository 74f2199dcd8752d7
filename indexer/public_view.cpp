#include "indexer/public_view.h"

#include "indexer/links/link.h"
#include "indexer/shards/kept_shards.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

std::vector<DocId> works_with_private_entries(const Draft& draft) {
  std::vector<DocId> docs;
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    if (segment->rows[work].has_private_entry) docs.push_back(segment.base.works + work);
  });
  return docs;
}

/// What remains of these works without their private entries.
std::vector<Batch> public_remains(const Draft& draft, const std::vector<DocId>& docs) {
  std::vector<Batch> batches;
  WorkReader reader;
  for (const DocId doc : docs) {
    if (!draft.segments.row(doc).is_merged) continue;
    Work work = reader.read(draft.segments, doc);
    std::erase_if(work.entries, std::mem_fn(&Entry::is_private));
    if (work.entries.empty()) continue;
    if (batches.empty() || batches.back().works.size() == works_per_block) batches.emplace_back();
    batches.back().works.push_back(std::move(work));
  }
  return batches;
}

std::shared_ptr<const Segment> write_segment(std::vector<Batch> batches, const WriteContext& context) {
  SegmentWriter writer = context.start_segment();
  for (Batch& batch : batches) writer.add([&batch] { return std::move(batch); });
  return writer.finish();
}

/// The shards hold the private works, so each query to them must leave those out.
void retire_from_shards(const Draft& draft, const std::vector<DocId>& docs, const Manifest& manifest,
                        const std::filesystem::path& view_globals) {
  const auto owner_globals = view_globals.parent_path() / manifest.links;
  const Column already_retired(owner_globals, global_files::retired_works);
  std::vector<DocId> retired(already_retired.all().begin(), already_retired.all().end());
  std::ranges::copy_if(docs, std::back_inserter(retired), [&](DocId doc) {
    return draft.segments.place(&Extent::works, doc).segment.index < manifest.sharded_segments;
  });
  write_column(view_globals, global_files::retired_works, retired);
  const Column tracks(owner_globals, global_files::shard_tracks);
  write_column(view_globals, global_files::shard_tracks,
               std::vector(tracks.all().begin(), tracks.all().end()));
}

}  // namespace

void write_public_view(const Draft& draft, const WriteContext& context, Manifest& manifest) {
  const std::vector<DocId> hidden = works_with_private_entries(draft);
  if (hidden.empty()) return;
  Draft shown = draft;
  for (const DocId doc : hidden) shown.deleted_works[doc] = true;
  PublicView& view = manifest.public_view.emplace();
  if (auto batches = public_remains(draft, hidden); !batches.empty()) {
    const auto segment = write_segment(std::move(batches), context);
    shown.append(segment);
    view.segment = segment->folder.filename();
  }
  const auto links = context.folder.new_folder("links");
  view.links = links.filename();
  view.summary =
      write_global_tables(shown, links, PreviousGeneration{draft, context.folder.path() / manifest.links});
  view.summary.generation = manifest.summary.generation;
  if (manifest.summary.shards == 0) return;
  retire_from_shards(draft, hidden, manifest, links);
  if (!view.segment.empty()) mark_as_recent(context.folder.path() / view.segment);
}

}  // namespace citedex
