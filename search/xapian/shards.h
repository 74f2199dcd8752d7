#pragma once

#include <functional>
#include <unordered_map>

#include "indexer/store/format/shard_layout.h"
#include "search/matches/matches.h"
#include "search/xapian/connection.h"

namespace citedex {

/// When sorting by year, a Xapian weight is year * lead_unit + score. A double holds both exactly.
inline constexpr double lead_unit = 0x1p32;

/// The works below this number are in the shards.
inline DocId sharded_works(const Generation& generation) {
  const auto local = generation.local_segments();
  return local.empty() ? generation.segments().total().works : local.front().base.works;
}

struct ShardReply {
  std::uint64_t total = 0;
  Matches best;  ///< By global number.
  /// Pairs of a work and the number of matches with its row and tags. A work may repeat.
  std::vector<Pair> kinds;
};

/// Searches a generation's shards with Xapian's own matcher, alike whether they are files here or served
/// elsewhere. For one thread. Every function may throw ShardError.
class Shards {
 public:
  /// `generation` must outlive this object.
  explicit Shards(const Generation& generation);

  static constexpr std::size_t all = SIZE_MAX;

  /// Makes the query for one shard, given its number. Each shard's thread calls it.
  using Compile = std::function<Xapian::Query(const Xapian::Database&, unsigned number)>;

  /// Counts all that match, and gives each shard's first `count` by weight.
  ShardReply search(const Compile& compile, std::size_t count, bool counts_kinds);
  /// The result is valid until the next call.
  const shard::Body& body_of(DocId doc);

 private:
  /// Runs `action` on all shards in parallel, and returns the results by shard number.
  template <typename Action>
  auto ask_all(Action action);

  std::vector<ShardConnection> connections_;
  // A cache, since ranking and the reply both read the best works.
  std::unordered_map<DocId, shard::Body> bodies_;
};

}  // namespace citedex
