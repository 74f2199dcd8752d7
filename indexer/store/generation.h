#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

#include "indexer/store/audience.h"
#include "indexer/store/graph.h"
#include "indexer/store/manifest.h"
#include "indexer/store/segments.h"
#include "indexer/store/shard_file.h"

namespace Xapian {
class Database;
}

namespace citedex {

/// The tables of a links folder, as layout.h describes them.
struct Links {
  std::filesystem::path folder;
  Graph base;
  Bits dead_works{folder, link_files::dead_works};
  Bits dead_authorities{folder, link_files::dead_authorities};
  Column<Pair> dead_words{folder, link_files::dead_words};
  Column<RetiredId> retired_ids{folder, link_files::retired_ids};
  Column<Key> arrivals{folder, link_files::arrivals};
  Column<std::uint32_t> name_people{folder, link_files::name_people};
  Column<std::uint32_t> person_sizes{folder, link_files::person_sizes};
  Column<Pair> other_names{folder, link_files::other_names};
  Column<Pair> person_entries{folder, link_files::person_entries};
  Column<Pair> repeated_people{folder, link_files::repeated_people};
  Column<std::uint32_t> tag_values{folder, link_files::tag_values};
  Column<LabelLink> label_links{folder, link_files::label_links};
  Column<Pair> other_venues{folder, link_files::other_venues};
  Strings venues{folder, link_files::venues};
  Column<std::uint32_t> venue_sizes{folder, link_files::venue_sizes};
  Lists<std::uint32_t> venue_labels{folder, link_files::venue_labels};
  Strings venue_names{folder, link_files::venue_names};
  Column<NameLink> name_links{folder, link_files::name_links};
  Lists<std::uint32_t> name_labels{folder, link_files::name_labels};
  Column<Pair> publications{folder, link_files::publications};
  Column<Pair> preprints{folder, link_files::preprints};
  Lists<DocId> cited_works{folder, link_files::cited_works};
  Lists<DocId> citing_works{folder, link_files::citing_works};
  Column<Pair> open_links{folder, link_files::open_links};
  Strings open_labels{folder, link_files::open_labels};
  Lists<CitationCount> citation_counts{folder, link_files::citation_counts};
  Column<DocId> most_cited{folder, link_files::most_cited};
  Column<Pair> most_cited_words{folder, link_files::most_cited_words};
  Column<Landmark> landmarks{folder, link_files::landmarks};
  Column<DocId> node_works{folder, link_files::node_works};
  Lists<Node> work_nodes{folder, link_files::work_nodes};
  Column<DocId> retired_works{folder, link_files::retired_works};
  Column<Track> shard_tracks{folder, link_files::shard_tracks};
};

/// The publication of a preprint that has one; otherwise `doc` itself.
DocId main_version(const Links& links, DocId doc);

/// `doc` must be a main version.
inline CitationCount citations_of_main(const Links& links, DocId doc) {
  if (links.citation_counts.size() == 0) return {};
  const auto counts = links.citation_counts[doc];
  return counts.empty() ? CitationCount() : counts.front();
}

/// How many works cite any version of the work.
inline CitationCount citations_of(const Links& links, DocId doc, const Row& row) {
  return citations_of_main(links, row.is_preprint ? main_version(links, doc) : doc);
}

inline std::uint32_t times_cited(const Links& links, DocId doc, const Row& row) {
  return citations_of(links, doc, row).cited_by;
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
  const Links& links() const { return links_; }

  /// Checks every file, once, unless that would take much longer than to export so many records. Throws Error
  /// for damage.
  void verify_for_export(std::size_t records) const;

  /// The live works that have `key`, in order.
  std::vector<DocId> works_with(Key key) const;
  /// How many live works of `segment` hold one of its words.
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
  Links links_;
  std::vector<FileDescriptor> term_files_;
  std::vector<FileDescriptor> shard_files_;
  mutable std::mutex files_mutex_;
  mutable std::atomic<bool> is_verified_;
};

}  // namespace citedex
