#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "indexer/store/format/summary.h"
#include "indexer/store/records/labels.h"
#include "indexer/store/tables/segment.h"

namespace citedex {

/// A count of each kind of item that has global numbers.
struct Extent {
  std::uint32_t works = 0;
  std::uint32_t words = 0;
  std::uint32_t names = 0;
  std::uint32_t venues = 0;
  std::uint32_t authorities = 0;
  std::uint32_t tags = 0;
};

/// Whether works or authority entries hold `key`.
constexpr std::uint32_t Extent::*holder_kind(Key key) {
  return kind_of(key) == KeyKind::Authority ? &Extent::authorities : &Extent::works;
}

/// A segment with the global numbers at which it starts.
struct PlacedSegment {
  std::shared_ptr<const Segment> tables;
  Extent base;
  std::size_t index = 0;

  const Segment* operator->() const { return tables.get(); }
  /// The global number of the row's venue label, or no_number.
  std::uint32_t venue_label(const Row& row) const {
    return row.venue == no_number ? no_number : base.venues + row.venue;
  }
};

/// A global number, split into a segment and a local number.
struct Place {
  const PlacedSegment& segment;
  std::uint32_t local;
};

/// The segments of a generation in order, which defines the global numbers. Any number of threads may read
/// it.
class Segments {
 public:
  void append(std::shared_ptr<const Segment> segment);

  auto begin() const { return segments_.begin(); }
  auto end() const { return segments_.end(); }
  std::size_t size() const { return segments_.size(); }
  const PlacedSegment& operator[](std::size_t index) const { return segments_[index]; }
  const Extent& total() const { return total_; }

  Place place(std::uint32_t Extent::*kind, std::uint32_t global) const {
    if (global >= total_.*kind) throw_damaged("a number points past the last segment");
    const PlacedSegment* segment = &segments_.back();
    while (segment->base.*kind > global) --segment;
    return {*segment, global - segment->base.*kind};
  }

  const Row& row(DocId doc) const {
    const auto [segment, local] = place(&Extent::works, doc);
    return segment->rows[local];
  }
  NameLabel name(std::uint32_t global) const;
  VenueLabel venue(std::uint32_t global) const;
  Tag tag(std::uint32_t global) const;
  Authority authority(std::uint32_t global) const;
  /// Returns an empty entry if the authority is a stream.
  PersonEntry person_entry(std::uint32_t global) const;

  /// The global numbers of the works or authority entries that have `key`, in order, including deleted ones.
  std::vector<std::uint32_t> holders_of(Key key) const;

 private:
  std::vector<PlacedSegment> segments_;
  Extent total_;
};

}  // namespace citedex
