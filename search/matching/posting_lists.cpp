#include "search/matching/posting_lists.h"

namespace citedex {
namespace {

constexpr std::size_t most_bytes_kept = 128 << 20;
constexpr std::size_t bytes_per_entry = 300;

// An empty range stands for the leaders of the word at which it begins.
std::uint64_t key_of(const PlacedSegment& segment, WordRange words) {
  return std::uint64_t{words.size()} << 32 | (segment.base.words + words.begin);
}

}  // namespace

PostingLists::Entry& PostingLists::entry_of(std::uint64_t key) {
  if (bytes_ > most_bytes_kept) make_room();
  const auto [place, is_new] = entries_.try_emplace(key);
  if (is_new) bytes_ += bytes_per_entry;
  place->second.is_recent = true;
  return place->second;
}

// Each round drops what has not been used since the round before.
void PostingLists::make_room() {
  while (bytes_ > most_bytes_kept / 4 * 3) {
    for (auto place = entries_.begin(); place != entries_.end() && bytes_ > most_bytes_kept / 2;) {
      Entry& entry = place->second;
      if (std::exchange(entry.is_recent, false)) {
        ++place;
        continue;
      }
      bytes_ -= bytes_per_entry + (entry.list ? entry.list->bytes() : 0);
      place = entries_.erase(place);
    }
  }
}

template <typename Read>
PostingLists::Shared PostingLists::keep(const PlacedSegment& segment, std::uint64_t key, Read read) {
  Entry& entry = entry_of(key);
  if (!entry.list) {
    entry.list = std::make_shared<const PostingList>(read(), segment->size());
    bytes_ += entry.list->bytes();
  }
  return entry.list;
}

PostingLists::Shared PostingLists::list_of(const PlacedSegment& segment, WordRange words) {
  return keep(segment, key_of(segment, words), [&] { return reader_.read(segment, words); });
}

PostingLists::Shared PostingLists::leaders_of(const PlacedSegment& segment, std::uint32_t word) {
  return keep(segment, key_of(segment, {word, word}), [&] { return read_leaders(segment, word); });
}

bool PostingLists::is_kept(const PlacedSegment& segment, WordRange words) const {
  const auto found = entries_.find(key_of(segment, words));
  return found != entries_.end() && found->second.list;
}

std::size_t PostingLists::charge(const PlacedSegment& segment, WordRange words, std::size_t cost) {
  return entry_of(key_of(segment, words)).charged += cost;
}

WorkSet& PostingLists::spare_set(const PlacedSegment& segment) {
  if (spare_set_.words().size() * 64 <= segment->size()) spare_set_ = WorkSet(segment->size());
  return spare_set_;
}

}  // namespace citedex
