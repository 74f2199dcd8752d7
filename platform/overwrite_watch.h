// citedex never changes a published index file, but a user's `cp -r backup/. index` does.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <vector>

#include "platform/files.h"

namespace citedex {

/// Notices when one of the given files is written to or truncated. Deleting or replacing one does not count.
class OverwriteWatch {
 public:
  using Clock = std::chrono::system_clock;

  /// If no inotify watch is left, only the pages that survive_lost_pages() replaces are noticed.
  explicit OverwriteWatch(std::vector<std::filesystem::path> files);

  /// When the files were last changed, if they have been since the watch began.
  std::optional<Clock::time_point> last_change();

 private:
  std::vector<std::filesystem::path> files_;
  Descriptor events_;
  unsigned lost_pages_;
  std::optional<Clock::time_point> last_change_;
};

/// Reading a mapped page past the end of a truncated file normally kills the process. After this call, the
/// page reads as zeros, and every OverwriteWatch reports a change.
void survive_lost_pages();

}  // namespace citedex
