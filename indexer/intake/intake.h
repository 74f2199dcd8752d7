#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "corpus/record/sink.h"
#include "indexer/draft/draft.h"
#include "indexer/update.h"

namespace citedex {

/// One entry of one work, by the work's global number.
struct EntryAddress {
  DocId work;
  std::uint32_t entry;

  auto operator<=>(const EntryAddress&) const = default;
};

/// The input of one step of an update.
struct Feed {
  std::function<void(Sink&)> read;
  bool enriches = false;
  bool is_snapshot = false;
  bool syncs = false;  ///< Drop the entries that the files no longer hold.
  /// Drop them even without proof that they are gone, and let an older dump replace a newer one.
  bool forces = false;
};

/// The input that the draft already held.
struct Reread {
  std::vector<std::uint32_t> sources;
  std::vector<std::uint32_t> synced;  ///< Those of `sources` and `kept` whose missing entries may be dropped.
  std::vector<std::uint32_t> kept;    ///< Sources that were not read, since they have not changed.
  std::vector<EntryAddress> entries;  ///< The entries that were read again unchanged, sorted.
  std::vector<bool> authorities;      ///< The same for authority entries, by global number.
};

/// Cleans the records of `feed` and writes them to a new segment of `draft`. Each entry becomes a work of its
/// own, so that writing overlaps reading; settle.h then merges the few that belong together. Entries that the
/// draft already holds are skipped. Links that come without a record go to their source's graph.
Reread take_in(const Feed& feed, const UpdateListener& listener, const WriteContext& context, Draft& draft,
               UpdateReply& reply);

}  // namespace citedex
