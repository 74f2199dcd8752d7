#include "search/native/native_engine.h"

#include <algorithm>

#include "search/native/top_k.h"

namespace citedex {

Matches NativeEngine::find_all(const Plan& plan) {
  const MatcherPtr matcher = compile_matcher(context_, plan.root());
  Matches all;
  for (const PlacedSegment& segment : generation().local_segments())
    append_global(all, segment, live_matches(context_, *matcher, segment));
  return all;
}

Retrieved NativeEngine::retrieve(const Plan& plan, const Request& request, Depth depth) {
  constexpr std::size_t max_top_k = 10'000;
  if (request.facets.empty() && request.sort == Sort::Relevance && depth.usual <= max_top_k &&
      has_top_k(plan)) {
    Retrieved best = top_k(context_, plan, depth.usual);
    const bool needs_more = depth.with_abstracts > depth.usual && has_any_abstract(best.matches);
    return needs_more ? top_k(context_, plan, depth.with_abstracts) : std::move(best);
  }
  Retrieved found{.matches = find_all(plan)};
  found.total = found.matches.size();
  for (const Field field : request.facets)
    found.facets.push_back(facets_.count(found.matches, field, request.limit_of(field)));
  return found;
}

bool NativeEngine::has_any_abstract(const Matches& matches) const {
  return std::ranges::any_of(matches, [&](Match match) { return segments().row(match.doc).has_abstract; });
}

Text NativeEngine::text(DocId doc) {
  const auto [segment, work] = segments().place(&Extent::works, doc);
  return segment->texts.read(work, text_);
}

void NativeEngine::prefetch_texts(std::span<const DocId> docs) const {
  for (const DocId doc : docs) {
    const auto [segment, work] = segments().place(&Extent::works, doc);
    segment->texts.units().prefetch_start(work);
    if (links().citation_counts.size() != 0) links().citation_counts.prefetch_start(doc);
  }
  for (const DocId doc : docs) {
    const auto [segment, work] = segments().place(&Extent::works, doc);
    segment->texts.units().prefetch_items(work);
  }
}

}  // namespace citedex
