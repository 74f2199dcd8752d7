// citedex.json, the one file of an index that is ever replaced. Renaming it into place publishes a
// generation.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/store/format/summary.h"
#include "indexer/store/terms/analysis_stamp.h"

namespace citedex {

inline constexpr std::string_view manifest_name = "citedex.json";

struct StoredFile {
  std::string path;  ///< Relative to the index's folder.
  std::uint64_t bytes = 0;
  std::uint64_t checksum = 0;
};

/// The values that replace the manifest's own in the public view. See audience.h.
struct PublicView {
  IndexSummary summary;  ///< Only the counts and years are set.
  /// The view's extra, last segment. Empty if no work has both private and public entries.
  std::string segment;
  std::string links;  ///< The folder of the view's global tables.
};

struct Manifest {
  IndexSummary summary;
  std::vector<std::string> segments;  ///< Folder names.
  std::string links;                  ///< The folder of the global tables.
  std::vector<StoredFile> files;
  std::string shards;                     ///< A folder name. Empty if the index has no shards.
  std::string shard_stamp;                ///< A random id of this set of shards.
  std::size_t sharded_segments = 0;       ///< How many of the leading segments the shards hold.
  AnalysisStamp analysis;                 ///< Empty if the manifest does not record it.
  std::optional<PublicView> public_view;  ///< Set if any work has a private entry.
};

/// Throws Error if `folder` holds no index, a damaged one or one from a newer citedex.
Manifest read_manifest(const std::filesystem::path& folder);

/// Whether the index must be rebuilt from its own records before it is searched.
bool is_stale(const Manifest& manifest);

/// Copies the counts and years, which are all that a PublicView keeps of a summary.
void copy_counts(const IndexSummary& from, IndexSummary& to);

std::string to_json(const Manifest& manifest);

}  // namespace citedex
