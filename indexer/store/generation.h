#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

#include "indexer/store/audience.h"
#include "indexer/store/manifest.h"
#include "indexer/store/shard_file.h"
#include "indexer/store/tables/graph.h"
#include "indexer/store/tables/segments.h"

namespace Xapian {
class Database;
}

namespace citedex {

/// The tables of a links folder, as layout.h describes them.
struct GlobalTables {
  std::filesystem::path folder;
  Graph base;
  Bits deleted_works{folder, global_files::deleted_works};
  Bits deleted_authorities{folder, global_files::deleted_authorities};
  Column<Pair> deleted_words{folder, global_files::deleted_words};
  Column<RetiredId> retired_ids{folder, global_files::retired_ids};
  Column<Key> arrivals{folder, global_files::arrivals};
  Column<std::uint32_t> name_people{folder, global_files::name_people};
  Column<std::uint32_t> person_sizes{folder, global_files::person_sizes};
  Column<Pair> other_names{folder, global_files::other_names};
  Column<Pair> person_entries{folder, global_files::person_entries};
  Column<Pair> repeated_people{folder, global_files::repeated_people};
  Column<std::uint32_t> tag_values{folder, global_files::tag_values};
  Column<LabelLink> label_links{folder, global_files::label_links};
  Column<Pair> other_venues{folder, global_files::other_venues};
  Strings venues{folder, global_files::venues};
  Column<std::uint32_t> venue_sizes{folder, global_files::venue_sizes};
  Lists<std::uint32_t> venue_labels{folder, global_files::venue_labels};
  Strings venue_names{folder, global_files::venue_names};
  Column<NameLink> name_links{folder, global_files::name_links};
  Lists<std::uint32_t> name_labels{folder, global_files::name_labels};
  Column<Pair> publications{folder, global_files::publications};
  Column<Pair> preprints{folder, global_files::preprints};
  Lists<DocId> cited_works{folder, global_files::cited_works};
  Lists<DocId> citing_works{folder, global_files::citing_works};
  Column<Pair> open_links{folder, global_files::open_links};
  Strings open_labels{folder, global_files::open_labels};
  Lists<CitationCount> citation_counts{folder, global_files::citation_counts};
  Column<DocId> most_cited{folder, global_files::most_cited};
  Column<Pair> most_cited_words{folder, global_files::most_cited_words};
  Column<Landmark> landmarks{folder, global_files::landmarks};
  Column<DocId> node_works{folder, global_files::node_works};
  Lists<Node> work_nodes{folder, global_files::work_nodes};
  Column<DocId> retired_works{folder, global_files::retired_works};
  Column<Track> shard_tracks{folder, global_files::shard_tracks};
};

/// The publication of a preprint that has one; otherwise `doc` itself.
DocId main_version(const GlobalTables& globals, DocId doc);

/// `doc` must be a main version.
inline CitationCount citations_of_main(const GlobalTables& globals, DocId doc) {
  if (globals.citation_counts.size() == 0) return {};
  const auto counts = globals.citation_counts[doc];
  return counts.empty() ? CitationCount() : counts.front();
}

/// How many works cite any version of the work.
inline CitationCount citations_of(const GlobalTables& globals, DocId doc, const Row& row) {
  return citations_of_main(globals, row.is_preprint ? main_version(globals, doc) : doc);
}

inline std::uint32_t times_cited(const GlobalTables& globals, DocId doc, const Row& row) {
  return citations_of(globals, doc, row).cited_by;
}

/// One published state of an index. It holds all its files open, so it stays whole after a writer has
/// replaced it and deleted them. Any number of threads may read it.
class Generation {
 public:
  /// The newest generation of the index that `path`, a folder or a shard file, names. Throws Error if there
  /// is none or it is damaged, and StaleIndexError.
  static std::shared_ptr<const Generation> open(const std::filesystem::path& path,
                                                Audience audience = Audience::Owner);

  Generation(IndexPlace place, Manifest manifest, Audience audience);

  Audience audience() const { return audience_; }
  const IndexPlace& place() const { return place_; }
  const Manifest& manifest() const { return manifest_; }
  const Segments& segments() const { return segments_; }
  /// The segments that the shards hold, and those that they do not.
  std::span<const PlacedSegment> sharded_segments() const {
    return std::span(segments_).first(manifest_.sharded_segments);
  }
  std::span<const PlacedSegment> local_segments() const {
    return std::span(segments_).subspan(manifest_.sharded_segments);
  }
  const GlobalTables& globals() const { return globals_; }

  /// Verifies all checksums once, unless that would take much longer than exporting `records` records. Throws
  /// Error for damage.
  void verify_for_export(std::size_t records) const;

  /// The live works that have `key`, in order.
  std::vector<DocId> works_with(Key key) const;
  /// How many live works of `segment` contain `word`, which is a word number of that segment.
  std::uint32_t frequency(const PlacedSegment& segment, std::uint32_t word) const;

  /// A new handle on a segment's Xapian database, for one thread at a time.
  Xapian::Database open_terms(const PlacedSegment& segment) const;
  /// The same for a shard in the index's folder.
  Xapian::Database open_shard(unsigned number) const;

 private:
  Xapian::Database open_database(const FileDescriptor& file) const;

  Audience audience_;
  IndexPlace place_;
  Manifest manifest_;
  Segments segments_;
  GlobalTables globals_;
  std::vector<FileDescriptor> term_files_;
  std::vector<FileDescriptor> shard_files_;
  mutable std::mutex files_mutex_;
  mutable std::atomic<bool> is_verified_;
};

}  // namespace citedex
