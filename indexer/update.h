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

/// Hears how an update goes. Calls may come from any thread, but one at a time.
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
  bool enrich = false;             ///< Only completes the works that are there.
  unsigned threads = 0;            ///< 0: one for each core.
  std::optional<unsigned> shards;  ///< 0: none. Nothing: as many as the index has.
  /// If set, the one path is a whole dump of dblp, of this date or name. It takes the place of earlier dumps.
  std::string dblp_snapshot;
  bool sync = false;    ///< The index then holds from these paths just what they hold now.
  std::string version;  ///< Kept with the sources that are read.
  bool force = false;   ///< Lifts the guards against loss (losses.h).
};

struct UpdateReply {
  IndexSummary index;
  // Records of this run:
  std::uint64_t read = 0;
  std::uint64_t skipped = 0;
  std::uint64_t added = 0;      ///< New works.
  std::uint64_t merged = 0;     ///< Joined to a work that another entry describes too.
  std::uint64_t updated = 0;    ///< Took the place of their old selves.
  std::uint64_t unchanged = 0;  ///< Already there.
  std::uint64_t left_out = 0;   ///< Under `enrich`: of no work in the index.
  std::uint64_t dropped = 0;    ///< Entries taken out because their source has them no more.
  std::uint64_t moved = 0;      ///< Of those: the ones that another source has unchanged.
  std::uint64_t set_aside = 0;  ///< Entries that their file has no more, and that are kept apart from it.
  std::uint64_t repaired = 0;
  std::uint64_t person_entries = 0;
  std::uint64_t links = 0;           ///< Those that came with no record.
  std::uint64_t links_left_out = 0;  ///< Of those, under `enrich`: with neither end in the index.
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
    std::string work;  ///< The id of the work that it was merged into, which stays.
  };
  std::vector<Entry> entries;
  std::vector<std::string> sources;  ///< Their paths.
};

struct RemoveRequest {
  /// Ids or identifiers of works. The key of an entry that was merged into a work stands for that entry
  /// alone.
  std::vector<std::string> ids;
  /// Files or folders, which need not exist, or the names of files that no other source has.
  std::vector<std::string> sources;
};

/// Throws NotFoundError, and takes out nothing, if one of them is not there.
RemoveReply remove_from_index(const std::filesystem::path& folder, const RemoveRequest& request,
                              const UpdateListener& listener = {});

/// Writes every segment anew from its stored records, with this program's analysis. Any other change to a
/// stale index does so first.
IndexSummary rebuild_index(const std::filesystem::path& folder, const UpdateListener& listener = {});

/// Gives `read()`, which opens the index at `path`. If that is stale, it tells `listener` why, rebuilds the
/// index and reads again.
template <typename Read>
auto with_current_index(const std::filesystem::path& path, Read read, const UpdateListener& listener = {}) {
  try {
    return read();
  } catch (const StaleIndexError& stale) {
    // Served shards can be replaced only where they are.
    if (!std::filesystem::is_directory(path)) throw;
    listener.on_notice({.message = std::string(stale.what()) + "; rebuilding it from its own records"});
    rebuild_index(path, listener);
    return read();
  }
}

}  // namespace citedex
