#pragma once

#include <xapian.h>

#include <optional>

#include "indexer/store/generation.h"

namespace citedex {

/// One shard, in the index's folder or at an address of the shard file. It connects when it is first used,
/// and again after any failure. For one thread at a time.
class ShardConnection {
 public:
  /// `place` is an index into the shard files or the addresses. `generation` must outlive this object.
  ShardConnection(const Generation& generation, unsigned place) : generation_(generation), place_(place) {}

  /// Gives `action(database)`, which may be called twice. Throws ShardError.
  template <typename Action>
  auto use(Action&& action) {
    for (;;) {
      const bool was_open = database_.has_value();
      try {
        if (!was_open) connect();
        return action(*database_);
      } catch (const Xapian::Error& error) {
        database_.reset();
        // A server hangs up on an idle client, so reconnect once before reporting a failure.
        if (!was_open || is_too_slow(error)) fail(error);
      }
    }
  }

  /// The shard's number at the last connection. A shard file may list the servers in any order.
  std::optional<unsigned> number() const { return number_; }
  /// The shard's address or file.
  std::string name() const;

 private:
  void connect();
  static bool is_too_slow(const Xapian::Error& error);
  [[noreturn]] void fail(const Xapian::Error& error) const;

  const Generation& generation_;
  unsigned place_;
  std::optional<unsigned> number_;
  std::optional<Xapian::Database> database_;
};

}  // namespace citedex
