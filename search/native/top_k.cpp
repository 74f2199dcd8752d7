#include "search/native/top_k.h"

#include <algorithm>

namespace citedex {
namespace {

bool is_plain_word(const Query& query) {
  return query.kind == Query::Kind::Word && query.field == Field::Any;
}

/// Whether the plan matches either one word or some listed works, such as that word's standard works.
bool is_word_or_works(const Plan& plan) {
  const auto& ways = plan.root().children;
  return plan.query().kind == Query::Kind::Either && is_plain_word(plan.query().children.front()) &&
         std::all_of(ways.begin() + 1, ways.end(),
                     [](const Clause& way) { return way.kind == Clause::Kind::Works; });
}

void add_listed_works(MatchContext& context, const PlacedSegment& segment, const Plan& plan,
                      Retrieved& found) {
  Matches listed;
  for (const Clause& way : std::span(plan.root().children).subspan(1))
    listed = unite(std::move(listed), live_matches(context, *match_works(way.works), segment), Combine::Best);
  for (Match& work : listed) {
    const auto by_word =
        score_in(segment, segment->texts.read(work.doc, context.text), *plan.sought_terms().front());
    found.total += by_word ? 0 : 1;
    work.score = std::max(work.score, by_word.value_or(0));
  }
  found.matches = unite(std::move(found.matches), std::move(listed), Combine::Best);
}

// top_of_any() scans the whole segment, which pays off only with many postings.
bool has_many_postings(const PlacedSegment& segment, const Plan& plan) {
  std::size_t postings = 0;
  for (const Term* term : plan.sought_terms()) postings += term->segments[segment.index].postings;
  return postings > segment->size() / 128;
}

}  // namespace

bool has_top_k(const Plan& plan) {
  const Query& query = plan.query();
  return is_plain_word(query) || is_word_or_works(plan) ||
         (query.kind == Query::Kind::Or && std::ranges::all_of(query.children, is_plain_word));
}

Retrieved top_k(MatchContext& context, const Plan& plan, std::size_t count, Matches* every_match) {
  const bool has_works = is_word_or_works(plan);
  const Query& words = has_works ? plan.query().children.front() : plan.query();
  const bool may_use_champions = every_match == nullptr && words.words.size() == 1 &&
                                 words.reach == Query::Reach::Usual && count <= champions_per_word;
  Retrieved all;
  for (const PlacedSegment& segment : context.generation.local_segments()) {
    auto found =
        may_use_champions ? top_champions(context, segment, *plan.sought_terms().front()) : std::nullopt;
    if (found && has_works) add_listed_works(context, segment, plan, *found);
    if (!found && !has_works && has_many_postings(segment, plan))
      found = top_of_any(context, segment, plan, count, every_match);
    if (!found) {
      Matches matches = live_matches(context, *compile_matcher(context, plan.root()), segment);
      if (every_match != nullptr) append_global(*every_match, segment, matches);
      found = Retrieved{matches.size(), std::move(matches)};
    }
    all.total += found->total;
    append_global(all.matches, segment, std::move(found->matches));
  }
  return all;
}

}  // namespace citedex
