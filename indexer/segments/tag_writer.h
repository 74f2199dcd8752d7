#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "indexer/segments/string_table.h"
#include "indexer/store/format/layout.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {

/// Gathers a segment's tags as its blocks come.
class TagWriter {
 public:
  void add(const StringTable& tags, const PackedLists<std::uint32_t>& work_tags) {
    std::vector<std::uint32_t> set;
    for (std::uint32_t work = 0; work < work_tags.size(); ++work) {
      set.clear();
      for (const auto tag : work_tags[work]) set.push_back(tags_.number(tags[tag]));
      const auto number =
          numbers_.number({reinterpret_cast<const char*>(set.data()), std::span(set).size_bytes()});
      if (number == sets_.size()) sets_.add(set);
      ++works_;
      if (sets_.size() == 1) continue;
      work_sets_.resize(works_);
      work_sets_.back() = number;
    }
  }

  void write(const std::filesystem::path& folder) const {
    write_lists(folder, segment_files::tags, tags_);
    write_lists(folder, segment_files::tag_sets, sets_);
    write_column(folder, segment_files::work_tag_sets, work_sets_);
  }

 private:
  StringTable tags_;
  StringTable numbers_;  // Numbers the distinct tag sets, by their bytes.
  PackedLists<std::uint32_t> sets_;
  std::vector<std::uint32_t> work_sets_;
  std::uint32_t works_ = 0;
};

}  // namespace citedex
