#pragma once

#include <bit>
#include <vector>

#include "corpus/record/sink.h"
#include "indexer/store/tables/graph.h"
#include "indexer/store/tables/segments.h"

namespace citedex {

/// A blocked Bloom filter of the keys in an index, with all of a key's bits in one word. It rejects most
/// absent keys with one memory access, where a key table needs several.
class KeyFilter : public WantedWorks {
 public:
  KeyFilter(const Segments& segments, const Graph& base) {
    std::size_t keys = base.keys.size();
    for (const PlacedSegment& segment : segments) keys += segment->keys.size();
    words_.resize(std::bit_ceil(keys / 6 + 2));
    shift_ = 64 - std::countr_zero(words_.size());
    const auto add = [&](const KeyTable& table) {
      table.for_each([&](Key key, Holders) { words_[key >> shift_] |= bits_of(key); });
    };
    add(base.keys);
    for (const PlacedSegment& segment : segments) add(segment->keys);
  }

  bool has_identifier(std::string_view identifier) const override {
    return may_have(identifier_key(identifier));
  }
  bool has_title(std::string_view title) const override { return may_have(title_key(title)); }

 private:
  static std::uint64_t bits_of(Key key) {
    std::uint64_t bits = 0;
    for (int shift = 4; shift < 28; shift += 6) bits |= std::uint64_t{1} << (key >> shift & 63);
    return bits;
  }

  bool may_have(Key key) const { return (words_[key >> shift_] & bits_of(key)) == bits_of(key); }

  // Indexed by a key's high bits, so that sorted keys fill it sequentially.
  std::vector<std::uint64_t> words_;
  int shift_ = 0;
};

}  // namespace citedex
