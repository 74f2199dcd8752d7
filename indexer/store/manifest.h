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
  std::string path;  ///< From the index's folder.
  std::uint64_t bytes = 0;
  std::uint64_t checksum = 0;
};

/// What takes the place of a manifest's own members for the public. See audience.h.
struct PublicView {
  IndexSummary summary;  ///< Only its counts and years.
  std::string segment;   ///< Follows the others. Empty if no work has both private and other entries.
  std::string links;
};

struct Manifest {
  IndexSummary summary;
  std::vector<std::string> segments;  ///< Folder names.
  std::string links;
  std::vector<StoredFile> files;
  std::string shards;                     ///< A folder name, if there are any.
  std::string shard_stamp;                ///< Tells these shards from all others.
  std::size_t sharded_segments = 0;       ///< How many of the first segments they hold.
  AnalysisStamp analysis;                 ///< Empty if the manifest does not say.
  std::optional<PublicView> public_view;  ///< If any work has a private entry.
};

/// Throws Error if `folder` holds no index, a damaged one or one from a newer citedex.
Manifest read_manifest(const std::filesystem::path& folder);

/// Whether the index must be rebuilt from its own records before it is searched.
bool is_stale(const Manifest& manifest);

/// Copies what a PublicView has of a summary.
void copy_counts(const IndexSummary& from, IndexSummary& to);

std::string to_json(const Manifest& manifest);

}  // namespace citedex
