// The part of building that runs in parallel: some thousands of works become a block of tables.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "indexer/segments/string_table.h"
#include "indexer/segments/terms/payloads.h"
#include "indexer/segments/work_name_writer.h"
#include "indexer/store/format/keys.h"
#include "indexer/store/format/layout.h"

namespace citedex {

inline constexpr std::size_t works_per_block = 10'000;

struct Batch {
  std::vector<Work> works;
  std::vector<Authority> authorities;
};

struct WordUse {
  std::uint32_t works = 0;
  bool is_term = false;  ///< Some work has the word outside its byline, so Xapian indexes it.
};

/// The tables of layout.h, with everything numbered within the block.
struct Block {
  std::string dictionary;
  std::vector<std::string> works;
  std::vector<Row> rows;
  std::vector<std::uint32_t> id_hashes;
  PackedLists<TextWord> texts;
  PackedLists<Payload> payloads;
  PackedLists<std::uint32_t> credits;
  PackedLists<Key> references;
  StringTable words;
  std::vector<WordUse> word_uses;
  WorkNameWriter work_names;
  StringTable names;
  StringTable venues;
  StringTable tags;
  PackedLists<std::uint32_t> work_tags;
  std::vector<std::string> authorities;
  std::vector<std::uint32_t> stream_rows;
  PackedLists<std::uint32_t> person_names;
  std::vector<HeldKey> keys;
};

/// Takes a block's works one by one, so that each is processed while it is still in the CPU cache.
class BlockInput {
 public:
  virtual ~BlockInput() = default;

  virtual void add(Work work) = 0;
  virtual void add(const Authority& authority) = 0;
};

using BlockFiller = std::function<void(BlockInput&)>;

Block build_block(const BlockFiller& fill);

}  // namespace citedex
