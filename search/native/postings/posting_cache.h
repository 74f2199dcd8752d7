#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "indexer/store/generation.h"
#include "search/native/postings/posting_list.h"

namespace citedex {

/// The decoded posting lists of one generation that were used last. Decoding is most of a search's time, and
/// searches share most of their words. Any number of threads may use it.
class PostingCache {
 public:
  using Shared = std::shared_ptr<const PostingList>;

  struct Counts {
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
  };

  /// With room in proportion to the index.
  explicit PostingCache(const Generation& generation);
  explicit PostingCache(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// Null if it is not cached.
  Shared find(std::uint64_t key);
  void keep(std::uint64_t key, Shared list);
  Counts counts();

 private:
  struct Entry {
    Shared list;
    bool is_recent = true;
  };

  void make_room();

  std::size_t max_bytes_;
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::size_t bytes_ = 0;
  Counts counts_;
};

}  // namespace citedex
