// Changes to an index. Each publishes a new generation whole, or throws and leaves the old one in place.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/error.h"
#include "indexer/store/format/summary.h"
#include "indexer/store/terms/analysis_stamp.h"

namespace citedex {

/// Callbacks for the progress of an update. Calls may come from any thread, but one at a time.
struct UpdateListener {
  /// `stage` is a word such as "Reading". `total` is 0 when it is not known.
  std::function<void(std::string_view stage, std::uint64_t done, std::uint64_t total, std::uint64_t records)>
      on_progress = [](auto...) {};
  std::function<void(const Diagnostic&)> on_skip = [](const auto&) {};
  std::function<void(const Diagnostic&)> on_notice = [](const auto&) {};
  /// The message shows the text before and after.
  std::function<void(const Diagnostic&)> on_repair = [](const auto&) {};
};

struct UpdateRequest {
  std::vector<std::string> paths;
  std::string format;
  std::string encoding;
  bool replace = false;
  bool enrich = false;             ///< Only complete the works that the index already has.
  unsigned threads = 0;            ///< 0: one for each core.
  std::optional<unsigned> shards;  ///< 0: no shards. Unset: as many as the index has.
  /// If set, the single path is a full dump of dblp with this date or name, and replaces earlier dumps.
  std::string dblp_snapshot;
  bool sync = false;    ///< Drop the entries that these paths no longer hold.
  std::string version;  ///< Stored as the version of each source that is read.
  bool force = false;   ///< Lifts the guards against loss (losses.h).
};

struct UpdateReply {
  IndexSummary index;
  // What became of the records of this run.
  std::uint64_t read = 0;
  std::uint64_t skipped = 0;
  std::uint64_t added = 0;      ///< New works.
  std::uint64_t merged = 0;     ///< Merged into a work that has another entry.
  std::uint64_t updated = 0;    ///< Replaced an earlier version of the same entry.
  std::uint64_t unchanged = 0;  ///< Already in the index.
  std::uint64_t left_out = 0;   ///< With `enrich`: matched no work in the index.
  std::uint64_t dropped = 0;    ///< Entries removed because their source no longer has them.
  std::uint64_t moved = 0;      ///< Dropped entries that another source has unchanged.
  /// Entries that their file no longer has, and that are kept as its deleted entries.
  std::uint64_t set_aside = 0;
  std::uint64_t repaired = 0;
  std::uint64_t person_entries = 0;
  std::uint64_t links = 0;           ///< Links that came without a record.
  std::uint64_t links_left_out = 0;  ///< With `enrich`: such links with neither end in the index.
};

/// Reads the request's paths into the index in `folder`, which is created if need be.
UpdateReply update_index(const std::filesystem::path& folder, const UpdateRequest& request,
                         const UpdateListener& listener = {});

struct RemoveReply {
  IndexSummary index;
  std::vector<std::string> removed;  ///< The ids of whole works.

  struct Entry {
    std::string key;
    std::string source;
    std::string work;  ///< The id of the entry's work, which stays in the index.
  };
  std::vector<Entry> entries;
  std::vector<std::string> sources;  ///< The paths of the removed sources.
};

struct RemoveRequest {
  /// Ids or identifiers of works. The key of an entry that was merged into a work stands for that entry
  /// alone.
  std::vector<std::string> ids;
  /// Files or folders, which need not exist, or the names of files that no other source has.
  std::vector<std::string> sources;
};

/// Throws NotFoundError, and removes nothing, if any id or source is not in the index.
RemoveReply remove_from_index(const std::filesystem::path& folder, const RemoveRequest& request,
                              const UpdateListener& listener = {});

/// Rewrites every segment from its stored records, with the current analysis. Any other change to a stale
/// index does this first.
IndexSummary rebuild_index(const std::filesystem::path& folder, const UpdateListener& listener = {});

/// Returns `read()`, which opens the index at `path`. If the index is stale, this tells `listener` why,
/// rebuilds the index and calls `read` again.
template <typename Read>
auto with_current_index(const std::filesystem::path& path, Read read, const UpdateListener& listener = {}) {
  try {
    return read();
  } catch (const StaleIndexError& stale) {
    // An index that is opened through a shard file can be rebuilt only on the machine that built it.
    if (!std::filesystem::is_directory(path)) throw;
    listener.on_notice({.message = std::string(stale.what()) + "; rebuilding it from its own records"});
    rebuild_index(path, listener);
    return read();
  }
}

}  // namespace citedex
