// What the counts of citations in this folder share.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

#include "indexer/store/generation.h"
#include "search/topics/constants.h"

namespace citedex {

/// How often each work is named, and with how much say in all. The sums are of whole numbers, so they are the
/// same in whatever order the index has its works.
class Votes {
 public:
  void add(std::span<const DocId> docs, double say) {
    if (2 * (size_ + docs.size()) > slots_.size()) grow(size_ + docs.size());
    const auto units = static_cast<std::uint64_t>(say * unit);
    for (const DocId doc : docs) {
      Slot& slot = slots_[place_of(doc)];
      size_ += slot.count == 0 ? 1 : 0;
      slot = {doc, slot.count + 1, slot.sum + units};
      most_ = std::max(most_, slot.sum);
    }
  }

  double of(DocId doc) const { return static_cast<double>(slots_[place_of(doc)].sum) / unit; }
  double count_of(DocId doc) const { return slots_[place_of(doc)].count; }
  double most() const { return static_cast<double>(most_) / unit; }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.sum != 0) visit(slot.doc, static_cast<double>(slot.sum) / unit);
    }
  }

 private:
  static constexpr double unit = 1 << 30;

  // An open hash table, since std::unordered_map spent a fifth of a keyword's search on its nodes.
  struct Slot {
    DocId doc = 0;
    std::uint32_t count = 0;
    std::uint64_t sum = 0;
  };

  std::size_t place_of(DocId doc) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = doc * std::uint64_t{0x9E3779B97F4A7C15} >> 32 & mask;
    while (slots_[place].count != 0 && slots_[place].doc != doc) place = (place + 1) & mask;
    return place;
  }

  void grow(std::size_t works) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(4 * works)))) {
      if (slot.count != 0) slots_[place_of(slot.doc)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t size_ = 0;
  std::uint64_t most_ = 0;
};

inline double fame_of(const Links& links, DocId main) { return citations_of_main(links, main).cited_by; }

/// Tells the ages of works, counted back from the newest of some.
class Ages {
 public:
  /// `generation` must outlive it.
  Ages(const Generation& generation, std::span<const DocId> docs) : generation_(generation) {
    for (const DocId doc : docs) newest_ = std::max(newest_, year_of(doc));
  }

  /// A weight that halves every `half_life` years.
  double freshness(DocId doc, double half_life) const { return std::exp2(-age_of(doc) / half_life); }

  /// 1 and the work's citations a year. The cap keeps what everybody cites out of every answer.
  double pace(DocId main) const {
    return 1 +
           std::min(topics.most_citations_a_year, fame_of(generation_.links(), main) / (age_of(main) + 1));
  }

 private:
  int year_of(DocId doc) const { return generation_.segments().row(doc).year; }
  int age_of(DocId doc) const {
    constexpr int oldest = 20;
    return std::clamp(newest_ - year_of(doc), 0, oldest);
  }

  const Generation& generation_;
  int newest_ = 0;
};

}  // namespace citedex
