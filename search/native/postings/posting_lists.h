#pragma once

#include <memory>

#include "search/native/postings/posting_cache.h"
#include "search/native/postings/posting_reader.h"

namespace citedex {

/// One thread's way to posting lists: from the cache, or else from Xapian.
class PostingLists {
 public:
  using Shared = PostingCache::Shared;

  /// `generation` must outlive it.
  PostingLists(const Generation& generation, std::shared_ptr<PostingCache> cache)
      : reader_(generation), cache_(std::move(cache)) {}

  Shared list_of(const PlacedSegment& segment, ListScope scope);
  bool is_cached(const PlacedSegment& segment, WordRange words) const;

 private:
  PostingReader reader_;
  std::shared_ptr<PostingCache> cache_;
};

}  // namespace citedex
