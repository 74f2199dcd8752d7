#include "indexer/update.h"

#include <algorithm>
#include <thread>

#include "indexer/fold.h"
#include "indexer/intake.h"
#include "indexer/links/link.h"
#include "indexer/merging/settle.h"
#include "indexer/schema/find_work.h"
#include "indexer/schema/shard_layout.h"
#include "indexer/schema/work_store.h"
#include "indexer/schema/xapian_errors.h"
#include "indexer/shards/write_shards.h"

namespace citedex {
namespace {

/// The steps that every change to an index begins and ends with.
class Revision {
 public:
  Revision(const std::filesystem::path& path, bool afresh, unsigned threads)
      : folder_(path),
        published_(folder_.has_index() && !afresh ? open_published(path) : nullptr),
        workshop{folder_, threads != 0 ? threads : std::max(1U, std::thread::hardware_concurrency())},
        draft(published_ ? Draft(*published_) : Draft()) {
    if (published_ && published_->manifest().analysis != current_analysis()) rebuild();
  }

  void rebuild() {
    if (!std::exchange(is_rebuilt_, true)) fold_all_segments(draft, workshop);
  }

  /// Null if there is none, or it is being replaced.
  const Generation* published() const { return published_.get(); }

  IndexSummary publish(std::optional<unsigned> shards = {}, const UpdateListener& listener = {}) {
    const std::uint64_t old_shards = published_ ? published_->manifest().summary.shards : 0;
    fold_segments(draft, workshop);
    Manifest manifest;
    for (const PlacedSegment& segment : draft.segments)
      manifest.segments.push_back(segment->folder.filename());
    if (published_ && !is_rebuilt_ && shards.value_or(old_shards) == old_shards &&
        is_as_published(manifest.segments))
      return published_->manifest().summary;
    const auto links = folder_.new_folder("links");
    manifest.summary = write_links(draft, links);
    manifest.links = links.filename();
    manifest.summary.generation = folder_.generation() + 1;
    manifest.analysis = current_analysis();
    manifest.summary.shards = shards.value_or(old_shards);
    if (manifest.summary.shards != 0) {
      listener.on_progress("Sharding", 0, 0, manifest.summary.records);
      write_shards(draft, Links{links}, workshop, manifest);
    }
    folder_.publish(manifest);
    return manifest.summary;
  }

 private:
  // Unlike Generation::open(), it takes a stale index too. No one else can publish meanwhile.
  std::shared_ptr<const Generation> open_published(const std::filesystem::path& path) const {
    if (!std::filesystem::exists(path / manifest_name))
      throw_damaged((path / manifest_name).string() + " is missing");
    auto generation = std::make_shared<const Generation>(IndexPlace{path}, read_manifest(path));
    // Its dead works are carried over, and damage must not come under a new checksum.
    folder_.require_unaltered(generation->links().folder / "dead_");
    return generation;
  }

  bool is_as_published(const std::vector<std::string>& segments) const {
    if (segments != published_->manifest().segments ||
        draft.sources != published_->manifest().summary.sources)
      return false;
    const Draft before(*published_);
    return draft.dead_works == before.dead_works && draft.dead_persons == before.dead_persons;
  }

  IndexFolder folder_;
  std::shared_ptr<const Generation> published_;
  bool is_rebuilt_ = false;

 public:
  Workshop workshop;
  Draft draft;
};

}  // namespace

UpdateReply update_index(const std::filesystem::path& folder, const UpdateRequest& request,
                         const UpdateListener& listener) {
  return with_xapian([&] {
    if (request.enrich && request.replace) throw UsageError("--enrich and --replace cannot go together");
    if (request.shards > shard::max_shards)
      throw UsageError("shards cannot be more than " + std::to_string(shard::max_shards));
    if (request.enrich) read_manifest(folder);  // Fails if there is no index.
    Revision revision(folder, request.replace, request.threads);
    UpdateReply reply;
    const auto reread = take_in(request, listener, revision.workshop, revision.draft, reply);
    listener.on_progress("Merging", 0, 0, reply.read);
    settle(revision.draft, reread, request.enrich, revision.workshop, reply);
    listener.on_progress("Linking", 0, 0, reply.read);
    reply.index = revision.publish(request.shards, listener);
    return reply;
  });
}

IndexSummary rebuild_index(const std::filesystem::path& folder) {
  return with_xapian([&] {
    read_manifest(folder);  // Fails if there is no index.
    Revision revision(folder, /*afresh=*/false, /*threads=*/0);
    revision.rebuild();
    return revision.publish();
  });
}

RemoveReply remove_from_index(const std::filesystem::path& folder, const std::vector<std::string>& ids) {
  return with_xapian([&] {
    // Ids are looked up in the published generation, which must be current.
    if (read_manifest(folder).analysis != current_analysis()) rebuild_index(folder);
    Revision revision(folder, /*afresh=*/false, /*threads=*/0);
    RemoveReply reply;
    WorkReader reader;
    for (const auto& id : ids) {
      const DocId doc = find_only_work(*revision.published(), id);
      if (!revision.draft.dead_works[doc])
        reply.removed.push_back(reader.read(revision.draft.segments, doc).id);
      revision.draft.dead_works[doc] = true;
    }
    reply.index = revision.publish();
    return reply;
  });
}

}  // namespace citedex
