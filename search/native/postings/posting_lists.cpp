#include "search/native/postings/posting_lists.h"

namespace citedex {
namespace {

std::uint64_t key_of(const PlacedSegment& segment, WordRange words) {
  return std::uint64_t{words.size()} << 32 | (segment.base.words + words.begin);
}

}  // namespace

PostingLists::Shared PostingLists::list_of(const PlacedSegment& segment, ListScope scope) {
  const std::uint64_t key = key_of(segment, scope.words);
  Shared list = cache_->find(key);
  if (!list)
    cache_->keep(key,
                 list = std::make_shared<const PostingList>(reader_.read(segment, scope), segment->size()));
  return list;
}

bool PostingLists::is_cached(const PlacedSegment& segment, WordRange words) const {
  return cache_->find(key_of(segment, words)) != nullptr;
}

}  // namespace citedex
