#include "indexer/store/tables/segments.h"

#include "corpus/record/error.h"

namespace citedex {
namespace {

void extend(std::uint32_t& total, std::uint32_t count) {
  if (count >= no_number - total) throw Error("an index holds at most 4 billion records, names or words");
  total += count;
}

}  // namespace

void Segments::append(std::shared_ptr<const Segment> segment) {
  const auto& added = segments_.emplace_back(PlacedSegment{std::move(segment), total_, segments_.size()});
  extend(total_.works, added->size());
  extend(total_.words, added->words.size());
  extend(total_.names, added->names.size());
  extend(total_.venues, added->venues.size());
  extend(total_.authorities, added->authorities.size());
  extend(total_.tags, added->tags.size());
}

NameLabel Segments::name(std::uint32_t global) const {
  const auto [segment, local] = place(&Extent::names, global);
  return unpack_name(segment->names[local]);
}

VenueLabel Segments::venue(std::uint32_t global) const {
  const auto [segment, local] = place(&Extent::venues, global);
  return unpack_venue(segment->venues[local]);
}

Tag Segments::tag(std::uint32_t global) const {
  const auto [segment, local] = place(&Extent::tags, global);
  return unpack_tag(segment->tags[local]);
}

Authority Segments::authority(std::uint32_t global) const {
  const auto [segment, local] = place(&Extent::authorities, global);
  return decode_authority(segment->authorities[local]);
}

PersonEntry Segments::person_entry(std::uint32_t global) const {
  Authority found = authority(global);
  auto* person = std::get_if<PersonEntry>(&found.entry);
  return person != nullptr ? std::move(*person) : PersonEntry();
}

std::vector<std::uint32_t> Segments::holders_of(Key key) const {
  const auto kind = holder_kind(key);
  std::vector<std::uint32_t> holders;
  for (const PlacedSegment& segment : segments_) {
    for (const auto local : segment->holders_of(key)) holders.push_back(segment.base.*kind + local);
  }
  return holders;
}

}  // namespace citedex
