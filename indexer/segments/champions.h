#pragma once

#include <filesystem>
#include <tuple>
#include <vector>

#include "indexer/store/format/layout.h"

namespace citedex {

/// Finds the champion lists of a segment whose words, rows and id hashes have been written.
class ChampionFinder {
 public:
  explicit ChampionFinder(std::filesystem::path folder);

  /// The text of each work, in order.
  void add(Text text);
  void write() const;

 private:
  /// A word's impact, the order among works that tie, and the work.
  using Standing = std::tuple<std::uint32_t, std::uint64_t, std::uint32_t>;

  /// The works that hold any form of a word.
  struct Family {
    std::uint32_t works = 0;
    std::uint32_t last_work = no_number;
  };

  struct CommonWord {
    std::uint32_t word;
    std::uint32_t last_work = no_number;
    std::uint32_t least_impact = 0;  ///< Of a full heap.
    std::vector<Standing> best;      ///< A heap with the least on top.

    void offer(const Standing& standing);
  };

  struct Membership {
    std::uint32_t common = no_number;
    std::uint32_t family = no_number;
  };

  std::filesystem::path folder_;
  Column<Row> rows_{folder_, segment_files::rows};
  Column<std::uint32_t> id_hashes_{folder_, segment_files::id_hashes};
  std::uint32_t works_ = 0;
  std::vector<Membership> memberships_;  ///< By word.
  std::vector<CommonWord> common_;
  std::vector<Family> families_;
};

}  // namespace citedex
