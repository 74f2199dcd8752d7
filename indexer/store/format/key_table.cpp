#include "indexer/store/format/key_table.h"

#include "indexer/store/io/column_writer.h"

namespace citedex {

KeyTable::KeyTable(const std::filesystem::path& folder, ListsFile<std::uint64_t> file)
    : buckets_(folder, file), bits_(std::countr_zero(buckets_.size())) {
  if (bits_ == 0 || !std::has_single_bit(buckets_.size())) throw_damaged("a table of keys lacks buckets");
}

Holders KeyTable::holders_of(Key key) const {
  if (size() == 0) return {{}, bits_};
  const auto bucket = buckets_[key >> (64 - bits_)];
  const auto rest_of = [&](std::uint64_t entry) { return entry >> bits_; };
  const auto first = std::ranges::lower_bound(bucket, rest_of(key << bits_), {}, rest_of);
  return {{first, std::ranges::upper_bound(first, bucket.end(), rest_of(key << bits_), {}, rest_of)}, bits_};
}

void write_key_table(const std::filesystem::path& folder, ListsFile<std::uint64_t> file,
                     std::vector<HeldKey> keys) {
  std::uint32_t all_bits = 1;
  for (const HeldKey held : keys) all_bits |= held.holder;
  const auto bits = static_cast<int>(std::bit_width(all_bits));
  if (bits == 32) throw Error("one run cannot index 2 billion records", "Index the input in several runs.");
  sort_uniquely(keys);

  ListsWriter writer(folder, file);
  std::vector<std::uint64_t> bucket;
  auto next = keys.begin();
  for (std::uint64_t row = 0; row >> bits == 0; ++row) {
    bucket.clear();
    for (; next != keys.end() && next->key >> (64 - bits) == row; ++next)
      bucket.push_back(next->key << bits | next->holder);
    writer.add(bucket);
  }
  writer.close();
}

}  // namespace citedex
