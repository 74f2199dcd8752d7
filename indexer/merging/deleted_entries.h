#pragma once

#include <map>
#include <vector>

#include "indexer/store/tables/sources.h"

namespace citedex {

/// Counts the entries that were deleted from each re-read file, and keeps a source for them while there are
/// any.
class DeletedEntries {
 public:
  /// Resets the counts of the `recounted` sources, so add() must be called for each of their entries that
  /// stays.
  DeletedEntries(std::vector<SourceSummary>& sources, const std::vector<bool>& recounted)
      : sources_(sources) {
    for (std::uint32_t number = 0; number < sources.size(); ++number) {
      if (!sources[number].deleted_from || !recounted[number]) continue;
      by_file_.emplace(*sources[number].deleted_from, number);
      sources[number].records = 0;
    }
  }

  /// Counts one entry that was deleted from `file`. Returns the source that now holds the entry.
  std::uint32_t add(std::uint32_t file) {
    const auto [place, is_new] = by_file_.try_emplace(file, static_cast<std::uint32_t>(sources_.size()));
    if (is_new) sources_.emplace_back();
    SourceSummary& source = sources_[place->second];
    source = {.path = deleted_entries_path(sources_[file].path),
              .format = sources_[file].format,
              .records = source.records + 1,
              .enriches = sources_[file].enriches,
              .deleted_from = file};
    return place->second;
  }

  void finish() {
    for (SourceSummary& source : sources_) {
      if (source.deleted_from && source.records == 0) source = {};
    }
  }

 private:
  std::vector<SourceSummary>& sources_;
  std::map<std::uint32_t, std::uint32_t> by_file_;
};

}  // namespace citedex
