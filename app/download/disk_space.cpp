#include "app/download/disk_space.h"

#include <fmt/format.h>

#include <map>

#include "app/protocol/wording.h"
#include "corpus/record/error.h"
#include "platform/files.h"

namespace citedex {

namespace fs = std::filesystem;

void require_space(const std::vector<SpaceNeed>& needs) {
  std::map<std::uint64_t, SpaceNeed> by_device;
  for (const auto& need : needs) {
    fs::path existing = fs::absolute(need.folder);
    while (!file_status(existing).exists && existing.has_relative_path()) existing = existing.parent_path();
    SpaceNeed& sum = by_device[file_status(existing).device];
    sum.purpose +=
        fmt::format("{}{} in {}", sum.purpose.empty() ? "" : " and ", need.purpose, need.folder.string());
    sum.folder = existing;
    sum.bytes += need.bytes;
  }
  for (const auto& [device, sum] : by_device) {
    const auto available = static_cast<double>(fs::space(sum.folder).available);
    if (sum.bytes <= available) continue;
    throw Error(fmt::format("not enough disk space for {}: about {} is needed, and {} is free", sum.purpose,
                            size_text(sum.bytes), size_text(available)),
                "Free some, or name folders on another disk with --index DIR and --download-dir DIR.");
  }
}

}  // namespace citedex
