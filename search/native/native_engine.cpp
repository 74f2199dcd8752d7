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
  Retrieved found;
  Matches every_match;
  const bool has_facets = !request.facets.empty();
  const bool is_cut = request.sort == Sort::Relevance && depth.usual <= max_top_k && has_top_k(plan) &&
                      (!has_facets || plan.sought_terms().size() > 1);
  if (is_cut) {
    context_.listed = depth.listed.value_or(WorkBits());
    found = top_k(context_, plan, depth.usual, has_facets || depth.listed ? &every_match : nullptr);
    if (depth.with_abstracts > depth.usual && has_any_abstract(found.matches))
      found = top_k(context_, plan, depth.with_abstracts, nullptr);
  } else {
    found.matches = find_all(plan);
    found.total = found.matches.size();
  }
  found.facets = facets_.count_all(is_cut ? every_match : found.matches, request);
  if (is_cut && depth.listed) found.listed = std::move(every_match);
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
    if (globals().citation_counts.size() != 0) globals().citation_counts.prefetch_start(doc);
  }
  for (const DocId doc : docs) {
    const auto [segment, work] = segments().place(&Extent::works, doc);
    segment->texts.units().prefetch_items(work);
  }
}

}  // namespace citedex
