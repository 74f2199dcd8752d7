#pragma once

#include <algorithm>
#include <optional>
#include <thread>

#include "indexer/draft/segment_merge.h"
#include "indexer/intake/migration.h"
#include "indexer/links/link.h"
#include "indexer/public_view.h"
#include "indexer/shards/kept_shards.h"
#include "indexer/shards/write_shards.h"
#include "indexer/store/generation.h"
#include "indexer/store/verify.h"
#include "indexer/update.h"

namespace citedex {

/// The steps that every change to an index begins and ends with.
class Revision {
 public:
  Revision(const std::filesystem::path& path, bool afresh, unsigned threads, const UpdateListener& listener)
      : folder_(path),
        listener_(listener),
        context{folder_, threads != 0 ? threads : std::max(1U, std::thread::hardware_concurrency())} {
    if (afresh || !folder_.has_index()) return;
    if (!std::filesystem::exists(path / manifest_name))
      throw_damaged((path / manifest_name).string() + " is missing");
    published_ = read_manifest(path);
    draft = is_migrated() ? migrate_format_1(*published_, context) : Draft(folder_, *published_);
    before_ = draft;
  }

  /// Rewrites the segments from their stored records, with the current analysis.
  void rebuild() {
    if (is_migrated()) {
      listener_.on_notice({.file = folder_.path(), .message = std::string(migration_notice)});
    } else {
      merge_all_segments(draft, context);
    }
  }

  void rebuild_if_stale() {
    if (published_ && is_stale(*published_)) rebuild();
  }

  IndexSummary publish(std::optional<unsigned> shards = {}) {
    const std::uint64_t old_shards = published_ ? published_->summary.shards : 0;
    const auto kept = old_shards != 0 && shards.value_or(old_shards) == old_shards
                          ? KeptShards::find(draft, folder_, *published_)
                          : std::nullopt;
    merge_small_segments(draft, context, kept ? kept->segments() : 0);
    Manifest manifest;
    for (const PlacedSegment& segment : draft.segments)
      manifest.segments.push_back(segment->folder.filename());
    if (shards.value_or(old_shards) == old_shards && is_as_published(manifest.segments))
      return published_->summary;
    const auto links = folder_.new_folder("links");
    manifest.summary = write_global_tables(draft, links, previous());
    manifest.links = links.filename();
    manifest.summary.generation = folder_.published().generation + 1;
    manifest.analysis = current_analysis();
    manifest.summary.shards = shards.value_or(old_shards);
    if (kept) {
      kept->carry_over(folder_.path(), manifest);
    } else if (manifest.summary.shards != 0) {
      listener_.on_progress("Sharding", 0, 0, manifest.summary.records);
      write_shards(draft, GlobalTables{links, open_base_graph(folder_.path(), draft.sources)}, context,
                   manifest);
    }
    write_public_view(draft, context, manifest);
    folder_.publish(manifest);
    if (!kept && old_shards != 0 && manifest.summary.shards != 0) {
      listener_.on_notice({.file = folder_.path() / manifest.shards,
                           .message = "the shards were written anew, so their servers need these files"});
    }
    for (const std::string& fault : folder_.sweep()) listener_.on_notice({.message = fault});
    return manifest.summary;
  }

 private:
  bool is_migrated() const { return published_ && published_->summary.format_version == 1; }

  // The published generation, for reusing its global tables. Nothing is reused from damaged tables, since the
  // damage would get a valid checksum.
  std::optional<PreviousGeneration> previous() const {
    if (!published_ || is_stale(*published_)) return std::nullopt;
    const auto links = folder_.path() / published_->links;
    if (!std::filesystem::exists(links / global_files::redirects.name) ||
        !faults_in({folder_.path()}, *published_, Scrutiny::Checksums, published_->links + '/').empty())
      return std::nullopt;
    return PreviousGeneration{before_, links};
  }

  bool is_as_published(const std::vector<std::string>& segments) const {
    return published_ && segments == published_->segments && draft.sources == published_->summary.sources &&
           draft.deleted_works == before_.deleted_works &&
           draft.deleted_authorities == before_.deleted_authorities && draft.decisions == before_.decisions;
  }

  IndexFolder folder_;
  const UpdateListener& listener_;
  std::optional<Manifest> published_;
  Draft before_;

 public:
  WriteContext context;
  Draft draft;
};

}  // namespace citedex
