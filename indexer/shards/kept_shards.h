// A small update leaves the shards as they are. Its new segments are searched beside them, and the works that
// it has replaced or removed are left out of every query to them.
#pragma once

#include <optional>

#include "indexer/draft/draft.h"

namespace citedex {

/// Renames a new segment's files to the names for a segment that the shards do not hold (layout.h).
void mark_as_recent(const std::filesystem::path& segment);

class KeptShards {
 public:
  /// Returns nothing if `draft` differs so much from the published shards that they should be rewritten.
  static std::optional<KeptShards> find(const Draft& draft, const IndexFolder& folder,
                                        const Manifest& published);

  /// How many of the draft's leading segments the shards hold. Those segments must not be merged.
  std::size_t segments() const { return published_.sharded_segments; }

  /// Names the shards in `manifest`, writes their tables among the new global tables, and marks new segments
  /// as recent.
  void carry_over(const std::filesystem::path& index, Manifest& manifest) const;

 private:
  explicit KeptShards(const Manifest& published) : published_(published) {}

  const Manifest& published_;
  std::vector<DocId> retired_;
  std::vector<Track> tracks_;
};

}  // namespace citedex
