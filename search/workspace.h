#pragma once

#include <xapian.h>

#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include "indexer/schema/generation.h"
#include "indexer/schema/work_store.h"

namespace citedex {

/// Counts over a large range of which each use touches little. Untouched pages cost no memory.
class Tally {
 public:
  explicit Tally(std::size_t size)
      : size_(size),
        counts_(static_cast<std::uint32_t*>(std::calloc(size + 1, sizeof(std::uint32_t))), std::free) {
    if (!counts_) throw std::bad_alloc();
  }

  void add(std::uint32_t key) {
    if (key >= size_) throw_damaged("a number points past the end of its table");
    if (counts_.get()[key]++ == 0) touched_.push_back(key);
  }

  /// Each key that was added, with its count. Leaves the tally empty.
  std::vector<Pair> take() {
    std::vector<Pair> counts;
    counts.reserve(touched_.size());
    for (const auto key : touched_) counts.push_back({key, std::exchange(counts_.get()[key], 0)});
    touched_.clear();
    return counts;
  }

 private:
  std::size_t size_;
  std::unique_ptr<std::uint32_t, decltype(&std::free)> counts_;
  std::vector<std::uint32_t> touched_;
};

/// A generation, with what one thread needs of its own to search it.
class Workspace {
 public:
  explicit Workspace(std::shared_ptr<const Generation> generation);

  const Generation& generation() const { return *generation_; }
  const Segments& segments() const { return generation_->segments(); }
  const Links& links() const { return generation_->links(); }

  const Xapian::Database& terms(const PlacedSegment& segment);

  Work work(DocId doc) { return reader_.read(segments(), doc); }
  /// Without what only the whole index knows: see Searcher::record().
  Record record(DocId doc) { return merged_record(work(doc)); }

  /// Empty, and large enough for people, venues, years or works.
  Tally& tally();

 private:
  std::shared_ptr<const Generation> generation_;
  std::vector<std::optional<Xapian::Database>> terms_;
  WorkReader reader_;
  Tally tally_;
};

}  // namespace citedex
