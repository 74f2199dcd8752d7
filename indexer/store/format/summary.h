#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace citedex {

/// A record's number in one generation of an index.
using DocId = std::uint32_t;

struct SourceSummary {
  /// Empty once the source is removed. Its slot stays, since entries refer to sources by index.
  std::string path;
  std::string format;
  std::uint64_t records = 0;  ///< How many records the source gave when it was last read.
  std::uint64_t links = 0;    ///< How many references and links it gave, resolved or not.
  bool is_dump = false;       ///< The source is a full dump of dblp. All dumps are read as this one source.
  bool enriches = false;      ///< The source only completes the records of other sources.

  std::string graph;  ///< The folder of the links that came without a record. Empty if there are none.
  std::uint64_t graph_links = 0;
  std::string version;         ///< For a download: a string that changes with each release.
  std::uint16_t modified = 0;  ///< The latest Record::modified among the source's records.
  /// If set, this source is not a file: it keeps the entries that were deleted from the file of that source.
  std::optional<std::uint32_t> deleted_from;

  bool is_removed() const { return path.empty(); }
  bool operator==(const SourceSummary&) const = default;
};

/// What an index holds and where it came from.
struct IndexSummary {
  std::uint64_t records = 0;
  std::uint64_t people = 0;
  std::uint64_t venues = 0;
  std::uint64_t citations = 0;  ///< Distinct citations between records of the index.
  std::uint64_t citing_records = 0;
  std::uint64_t cited_records = 0;
  std::uint64_t linked_records = 0;    ///< Citing, cited or both.
  std::uint64_t unresolved = 0;        ///< References and links with an end that is not in the index.
  std::uint64_t preprints_linked = 0;  ///< Preprints that are linked to their published versions.
  int first_year = 0;
  int last_year = 0;
  std::vector<SourceSummary> sources;
  std::string dblp_snapshot;  ///< From the last UpdateRequest that named a snapshot.
  int format_version = 0;
  std::uint64_t generation = 0;
  std::uint64_t bytes = 0;   ///< On disk.
  std::uint64_t shards = 0;  ///< 0 if the index is not sharded.
};

}  // namespace citedex
