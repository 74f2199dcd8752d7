#include "search/native/matcher.h"

#include "search/deadline.h"

namespace citedex {

Matches Matcher::list(const PlacedSegment& segment) const {
  Deadline::check();
  Matches matches;
  for (std::uint32_t work = 0; work < segment->size(); ++work) {
    if (const auto score = test(segment, work)) matches.push_back({work, *score});
  }
  return matches;
}

std::vector<Matches> Matcher::list_in_parts(const PlacedSegment& segment) const {
  std::vector<Matches> parts;
  parts.push_back(list(segment));
  return parts;
}

void Matcher::narrow(const PlacedSegment& segment, Matches& matches) const {
  auto kept = matches.begin();
  for (const Match match : matches) {
    if (match.doc % 1024 == 0) Deadline::check();
    if (const auto score = test(segment, match.doc)) *kept++ = {match.doc, match.score + *score};
  }
  matches.erase(kept, matches.end());
}

Matches live_matches(const MatchContext& context, const Matcher& matcher, const PlacedSegment& segment) {
  Matches matches = matcher.list(segment);
  if (const Bits& deleted = context.generation.globals().deleted_works; !deleted.none())
    keep_matches(matches, [&](Match match) { return !deleted[segment.base.works + match.doc]; });
  return matches;
}

MatcherPtr compile_matcher(MatchContext& context, const Clause& clause) {
  std::vector<MatcherPtr> parts;
  for (const Clause& child : clause.children) parts.push_back(compile_matcher(context, child));
  switch (clause.kind) {
    case Clause::Kind::Term:
      return match_term(context, clause.terms.front());
    case Clause::Kind::Phrase:
      return match_phrase(context, clause.terms);
    case Clause::Kind::Works:
      return match_works(clause.works);
    case Clause::Kind::Values:
      return match_values(context, clause);
    case Clause::Kind::And:
      return match_all_of(context, std::move(parts));
    case Clause::Kind::Or:
      return match_any_of(std::move(parts), clause.combine);
    case Clause::Kind::Not:
      return match_none_of(std::move(parts.front()));
  }
  return nullptr;
}

}  // namespace citedex
