#pragma once

#include "search/deadline.h"
#include "search/matches/matches.h"

namespace citedex {

/// Implements Matcher::narrow() by calling `test` with each work's coded text.
template <typename Test>
void narrow_by_text(const PlacedSegment& segment, Matches& matches, Test test) {
  Deadline::check();
  std::size_t kept = 0;
  for_each_list(segment->texts.units(), matches, std::mem_fn(&Match::doc), [&](Match match, CodedText text) {
    if (const std::optional<Score> score = test(text)) matches[kept++] = {match.doc, match.score + *score};
  });
  matches.resize(kept);
}

}  // namespace citedex
