#pragma once

#include <functional>
#include <optional>
#include <span>

#include "indexer/store/tables/segments.h"

namespace citedex {

/// Finds the work that a reference cites. The indexer and search both use it. For one thread at a time.
class Resolver {
 public:
  /// `segments` must outlive this object.
  Resolver(const Segments& segments, std::function<bool(DocId)> is_deleted, std::function<Work(DocId)> read)
      : segments_(segments), is_deleted_(std::move(is_deleted)), read_(std::move(read)) {}

  /// `keys` are those of keys_of(reference). `reference` is called only if no identifier resolves and some
  /// work is a candidate by title or page.
  std::optional<DocId> resolve(std::span<const Key> keys, const std::function<const Reference&()>& reference);

 private:
  std::optional<DocId> holder_of(Key key);

  const Segments& segments_;
  std::function<bool(DocId)> is_deleted_;
  std::function<Work(DocId)> read_;
};

}  // namespace citedex
