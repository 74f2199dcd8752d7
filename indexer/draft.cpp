#include "indexer/draft.h"

namespace citedex {

Draft::Draft(const Generation& published) : sources(published.manifest().summary.sources) {
  for (const PlacedSegment& segment : published.segments()) append(segment.tables);
  for (std::size_t work = 0; work < dead_works.size(); ++work)
    dead_works[work] = published.links().dead_works[work];
  for (std::size_t entry = 0; entry < dead_persons.size(); ++entry) {
    dead_persons[entry] = published.links().dead_persons[entry];
  }
}

void Draft::append(std::shared_ptr<const Segment> segment) {
  segments.append(std::move(segment));
  dead_works.resize(segments.total().works);
  dead_persons.resize(segments.total().persons);
}

}  // namespace citedex
