#pragma once

#include <filesystem>
#include <vector>

#include "indexer/segments/terms/payloads.h"
#include "indexer/store/format/layout.h"

namespace citedex {

/// Writes the stored posting lists and the champions of a segment whose words, rows and id hashes have been
/// written.
class ListWriter {
 public:
  explicit ListWriter(std::filesystem::path folder);

  /// Call this with the text of each work, in order.
  void add(Text text, Payloads payloads);
  void write() &&;

 private:
  /// Counts the works that hold any form of a word.
  struct Family {
    std::uint32_t works = 0;
    std::uint32_t last_work = no_number;
  };

  struct Membership {
    std::uint32_t list = no_number;
    std::uint32_t family = no_number;
  };

  void find_families(const Strings& words, const Column<std::uint32_t>& frequencies);
  void find_prefixes(const Strings& words, const Column<std::uint32_t>& frequencies);
  std::vector<Pair> champions_of(const PostingList& list) const;

  std::filesystem::path folder_;
  Column<Row> rows_{folder_, segment_files::rows};
  Column<std::uint32_t> id_hashes_{folder_, segment_files::id_hashes};
  std::uint32_t works_ = 0;
  std::vector<Membership> memberships_;  ///< By word.
  std::vector<Family> families_;
  std::vector<WordRange> ranges_;  ///< By list.
  std::vector<PostingListWriter> lists_;
};

}  // namespace citedex
