#pragma once

#include "indexer/store/generation.h"

namespace citedex {

/// Calls `visit` with each person in the work's byline, in order.
template <typename Visit>
void for_each_author(const Generation& generation, DocId doc, Visit visit) {
  const Place work = generation.segments().place(&Extent::works, doc);
  for (const auto name : work.segment->credits[work.local])
    visit(generation.globals().name_people[work.segment.base.names + name]);
}

}  // namespace citedex
