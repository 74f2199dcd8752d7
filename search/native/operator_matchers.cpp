// AND, OR and NOT.
#include <algorithm>

#include "search/deadline.h"
#include "search/native/form_lists.h"
#include "search/native/matcher.h"

namespace citedex {
namespace {

class AllOf : public Matcher {
 public:
  AllOf(BlockJoin& join, std::vector<MatcherPtr> parts) : join_(join), parts_(std::move(parts)) {}

  std::size_t cost(const PlacedSegment& segment) const override {
    // Each part is asked once, or the time would double with every level of nesting.
    std::size_t least = parts_.empty() ? segment->size() : SIZE_MAX;
    for (const auto& part : parts_) least = std::min(least, part->cost(segment));
    return least;
  }

  Matches list(const PlacedSegment& segment) const override {
    if (parts_.empty()) return Matcher::list(segment);
    const auto parts = by_cost(segment);
    if (parts.size() == 1) return parts.front()->list(segment);
    // The two cheapest parts mostly leave few matches, which the other parts then narrow.
    Matches matches = list_both(segment, *parts[0], *parts[1]);
    for (std::size_t next = 2; next < parts.size() && !matches.empty(); ++next)
      parts[next]->narrow(segment, matches);
    return matches;
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    for (const Matcher* part : by_cost(segment)) {
      if (!matches.empty()) part->narrow(segment, matches);
    }
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    Score sum = 0;
    for (const auto& part : parts_) {
      const auto score = part->test(segment, work);
      if (!score) return std::nullopt;
      sum += *score;
    }
    return sum;
  }

 private:
  Matches list_both(const PlacedSegment& segment, const Matcher& rarer, const Matcher& other) const {
    if (const FormLists* const leading = rarer.lists(segment, SIZE_MAX)) {
      if (const FormLists* const sought = other.lists(segment, rarer.cost(segment)))
        return leading->shared_with(*sought, join_);
    }
    std::vector<Matches> lists = rarer.list_in_parts(segment);
    for (Matches& matches : lists) {
      if (!matches.empty()) other.narrow(segment, matches);
    }
    return unite(std::move(lists), Combine::Best);
  }

  std::vector<const Matcher*> by_cost(const PlacedSegment& segment) const {
    std::vector<std::pair<std::size_t, const Matcher*>> costs;
    for (const auto& part : parts_) costs.emplace_back(part->cost(segment), part.get());
    std::ranges::sort(costs);
    std::vector<const Matcher*> parts;
    for (const auto& [cost, part] : costs) parts.push_back(part);
    return parts;
  }

  BlockJoin& join_;
  std::vector<MatcherPtr> parts_;
};

class AnyOf : public Matcher {
 public:
  AnyOf(std::vector<MatcherPtr> parts, Combine combine) : parts_(std::move(parts)), combine_(combine) {}

  std::size_t cost(const PlacedSegment& segment) const override {
    std::size_t sum = 0;
    for (const auto& part : parts_) sum += part->cost(segment);
    return sum;
  }

  Matches list(const PlacedSegment& segment) const override {
    std::vector<Matches> lists;
    std::size_t held = 0;
    for (const auto& part : parts_) {
      Deadline::check();
      held += lists.emplace_back(part->list(segment)).size();
      // Unite early, so that memory stays proportional to the segment however many parts there are.
      if (held > 2 * std::size_t{segment->size()}) {
        lists = {unite(std::move(lists), combine_)};
        held = lists.front().size();
      }
    }
    return unite(std::move(lists), combine_);
  }

  std::vector<Matches> list_in_parts(const PlacedSegment& segment) const override {
    constexpr std::size_t few = 16;
    if (combine_ != Combine::Best || parts_.size() > few) return Matcher::list_in_parts(segment);
    std::vector<Matches> lists;
    for (const auto& part : parts_)
      std::ranges::move(part->list_in_parts(segment), std::back_inserter(lists));
    return lists;
  }

  // Each part narrows by its own posting lists, which is quicker than reading every text.
  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    Matches unscored = matches;
    for (Match& match : unscored) match.score = 0;
    Matches found;
    for (const auto& part : parts_) {
      Deadline::check();
      Matches kept = unscored;
      part->narrow(segment, kept);
      found = unite(std::move(found), std::move(kept), combine_);
    }
    auto before = matches.begin();
    for (Match& match : found) {
      while (before->doc != match.doc) ++before;
      match.score += before->score;
    }
    matches = std::move(found);
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    std::optional<Score> result;
    for (const auto& part : parts_) {
      if (const auto score = part->test(segment, work))
        result = combined(result.value_or(0), *score, combine_);
    }
    return result;
  }

 private:
  std::vector<MatcherPtr> parts_;
  Combine combine_;
};

class NoneOf : public Matcher {
 public:
  explicit NoneOf(MatcherPtr part) : part_(std::move(part)) {}

  std::size_t cost(const PlacedSegment& segment) const override {
    return segment->size() + part_->cost(segment);
  }

  Matches list(const PlacedSegment& segment) const override {
    const Matches excluded = part_->list(segment);
    Matches matches;
    auto next = excluded.begin();
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (next != excluded.end() && next->doc == work) {
        ++next;
      } else {
        matches.push_back({work, 0});
      }
    }
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return part_->test(segment, work) ? std::nullopt : std::optional<Score>(0);
  }

 private:
  MatcherPtr part_;
};

}  // namespace

MatcherPtr match_all_of(MatchContext& context, std::vector<MatcherPtr> parts) {
  return std::make_unique<AllOf>(context.join, std::move(parts));
}

MatcherPtr match_any_of(std::vector<MatcherPtr> parts, Combine combine) {
  return std::make_unique<AnyOf>(std::move(parts), combine);
}

MatcherPtr match_none_of(MatcherPtr part) { return std::make_unique<NoneOf>(std::move(part)); }

}  // namespace citedex
