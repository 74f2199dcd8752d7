// Matchers that read no words: one for works that the plan lists, and one for stored values.

#include <algorithm>
#include <span>

#include "indexer/store/values.h"
#include "search/deadline.h"
#include "search/native/matcher.h"

namespace citedex {
namespace {

class WorksMatcher final : public Matcher {
 public:
  explicit WorksMatcher(const Matches& works) : works_(works) {}

  std::size_t cost(const PlacedSegment& segment) const override { return within(segment).size(); }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches;
    for (const auto [doc, score] : within(segment)) matches.push_back({doc - segment.base.works, score});
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return score_among(works_, segment.base.works + work);
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    const auto works = within(segment);
    if (works.size() > matches.size()) return Matcher::narrow(segment, matches);
    Matches kept;
    for (const auto [doc, score] : works) {
      if (const auto own = score_among(matches, doc - segment.base.works))
        kept.push_back({doc - segment.base.works, *own + score});
    }
    matches = std::move(kept);
  }

 private:
  std::span<const Match> within(const PlacedSegment& segment) const {
    const auto first_from = [&](DocId doc) { return std::ranges::lower_bound(works_, doc, {}, &Match::doc); };
    return {first_from(segment.base.works), first_from(segment.base.works + segment->size())};
  }

  const Matches& works_;
};

class ValuesMatcher final : public Matcher {
 public:
  ValuesMatcher(MatchContext& context, const Clause& clause)
      : context_(context), clause_(clause), is_wanted_(clause.values.back() + 1) {
    for (const auto value : clause.values) is_wanted_[value] = 1;
  }

  // Reading a row is several times cheaper than decoding a posting.
  std::size_t cost(const PlacedSegment& segment) const override { return segment->size() / 4; }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches;
    with_test(segment, [&](auto accepts) {
      for (std::uint32_t work = 0; work < segment->size(); ++work) {
        if (accepts(work)) matches.push_back({work, 0});
      }
    });
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return score_of(clause_, context_.generation.globals(), {segment, work}, {});
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    constexpr std::size_t ahead = 48;
    with_test(segment, [&](auto accepts) {
      keep_matches(matches, [&, next = ahead](const Match& match) mutable {
        if (next < matches.size()) segment->rows.prefetch(matches[next++].doc);
        return accepts(match.doc);
      });
    });
  }

 private:
  template <typename Use>
  void with_test(const PlacedSegment& segment, Use use) const {
    Deadline::check();
    with_values(context_.generation.globals(), segment, clause_.field, [&](auto read) {
      use([&](std::uint32_t work) {
        bool has = false;
        read(work, [&](std::uint32_t value) { has |= value < is_wanted_.size() && is_wanted_[value] != 0; });
        return has;
      });
    });
  }

  MatchContext& context_;
  const Clause& clause_;
  std::vector<std::uint8_t> is_wanted_;
};

}  // namespace

MatcherPtr match_works(const Matches& works) { return std::make_unique<WorksMatcher>(works); }

MatcherPtr match_values(MatchContext& context, const Clause& clause) {
  return std::make_unique<ValuesMatcher>(context, clause);
}

}  // namespace citedex
