#include "search/native/postings/posting_cache.h"

namespace citedex {
namespace {

// Lists grow with the index, so the room for them does too.
constexpr std::size_t least_room = 64 << 20;
constexpr std::size_t room_per_work = 100;
constexpr std::size_t bytes_per_entry = 300;

}  // namespace

PostingCache::PostingCache(const Generation& generation)
    : PostingCache(std::max(least_room, room_per_work * generation.segments().total().works)) {}

PostingCache::Counts PostingCache::counts() {
  const std::scoped_lock lock(mutex_);
  return counts_;
}

PostingCache::Shared PostingCache::find(std::uint64_t key) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(key);
  ++(found != entries_.end() ? counts_.hits : counts_.misses);
  if (found == entries_.end()) return nullptr;
  found->second.is_recent = true;
  return found->second.list;
}

void PostingCache::keep(std::uint64_t key, Shared list) {
  const std::scoped_lock lock(mutex_);
  if (bytes_ > max_bytes_) make_room();
  const std::size_t bytes = bytes_per_entry + list->bytes();
  if (entries_.try_emplace(key, Entry{std::move(list)}).second) bytes_ += bytes;
}

// The clock algorithm: each round evicts what has not been used since the round before.
void PostingCache::make_room() {
  const std::size_t goal = max_bytes_ / 4 * 3;
  while (bytes_ > goal) {
    for (auto place = entries_.begin(); place != entries_.end();) {
      Entry& entry = place->second;
      if (std::exchange(entry.is_recent, false) || bytes_ <= goal) {
        ++place;
        continue;
      }
      bytes_ -= bytes_per_entry + entry.list->bytes();
      place = entries_.erase(place);
    }
  }
}

}  // namespace citedex
