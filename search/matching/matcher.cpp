#include "search/matching/matcher.h"

#include "indexer/schema/shard_layout.h"
#include "search/deadline.h"
#include "search/shards/queries.h"

#include <algorithm>

namespace citedex {
namespace {

Xapian::Query every_work() { return weighted(shard::every_work_term, 0); }

std::vector<Xapian::Query> queries_of(const std::vector<MatcherPtr>& parts) {
  std::vector<Xapian::Query> queries;
  queries.reserve(parts.size());
  for (const auto& part : parts) queries.push_back(part->to_xapian());
  return queries;
}

class AllOf : public Matcher {
 public:
  explicit AllOf(std::vector<MatcherPtr> parts) : parts_(std::move(parts)) {}

  std::size_t cost(const PlacedSegment& segment) const override {
    // Each part is asked once, or the time would double with every level of nesting.
    std::size_t least = parts_.empty() ? segment->size() : SIZE_MAX;
    for (const auto& part : parts_) least = std::min(least, part->cost(segment));
    return least;
  }

  Matches list(const PlacedSegment& segment) const override {
    if (parts_.empty()) return Matcher::list(segment);
    const auto parts = by_cost(segment);
    std::vector<Matches> pieces = parts.front()->list_in_pieces(segment);
    for (const Matcher* part : std::span(parts).subspan(1)) {
      for (Matches& piece : pieces) {
        if (!piece.empty()) part->narrow(segment, piece);
      }
    }
    return unite(std::move(pieces), Combine::Best);
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    for (const Matcher* part : by_cost(segment)) part->narrow(segment, matches);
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

  Xapian::Query to_xapian() const override {
    const auto parts = queries_of(parts_);
    return parts.empty() ? every_work() : Xapian::Query(Xapian::Query::OP_AND, parts.begin(), parts.end());
  }

 private:
  std::vector<const Matcher*> by_cost(const PlacedSegment& segment) const {
    std::vector<std::pair<std::size_t, const Matcher*>> costs;
    for (const auto& part : parts_) costs.emplace_back(part->cost(segment), part.get());
    std::ranges::sort(costs);
    std::vector<const Matcher*> parts;
    for (const auto& [cost, part] : costs) parts.push_back(part);
    return parts;
  }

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
      // However many parts there are, memory stays in proportion to the segment.
      if (held > 2 * std::size_t{segment->size()}) {
        lists = {unite(std::move(lists), combine_)};
        held = lists.front().size();
      }
    }
    return unite(std::move(lists), combine_);
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    std::optional<Score> result;
    for (const auto& part : parts_) {
      if (const auto score = part->test(segment, work))
        result = combined(result.value_or(0), *score, combine_);
    }
    return result;
  }

  Xapian::Query to_xapian() const override { return combined(queries_of(parts_), combine_); }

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

  Xapian::Query to_xapian() const override {
    // Not OP_AND_NOT, with which Xapian 2.0 loses matches when one is nested in another.
    return {Xapian::Query::OP_XOR, every_work(),
            Xapian::Query(Xapian::Query::OP_SCALE_WEIGHT, part_->to_xapian(), 0)};
  }

 private:
  MatcherPtr part_;
};

class Listed : public Matcher {
 public:
  explicit Listed(Matches matches) : matches_(std::move(matches)) {}

  std::size_t cost(const PlacedSegment& segment) const override { return within(segment).size(); }

  Matches list(const PlacedSegment& segment) const override {
    Matches matches;
    for (const auto [doc, score] : within(segment)) matches.push_back({doc - segment.base.works, score});
    return matches;
  }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    const auto found = first_from(segment.base.works + work);
    if (found == matches_.end() || found->doc != segment.base.works + work) return std::nullopt;
    return found->score;
  }

  Xapian::Query to_xapian() const override {
    std::vector<Xapian::Query> works;
    works.reserve(matches_.size());
    for (const auto [doc, score] : matches_) works.push_back(weighted(shard::work_term(doc), score));
    return combined(std::move(works), Combine::Sum);
  }

 private:
  Matches::const_iterator first_from(DocId doc) const {
    return std::ranges::lower_bound(matches_, doc, {}, &Match::doc);
  }

  std::span<const Match> within(const PlacedSegment& segment) const {
    return {first_from(segment.base.works), first_from(segment.base.works + segment->size())};
  }

  Matches matches_;
};

class Rows final : public Matcher {
 public:
  Rows(Field field, std::vector<std::uint32_t> keys)
      : field_(field), keys_(std::move(keys)), is_wanted_(keys_.empty() ? 0 : std::ranges::max(keys_) + 1) {
    for (const auto key : keys_) is_wanted_[key] = true;
  }

  // Reading a row is several times cheaper than decoding a posting.
  std::size_t cost(const PlacedSegment& segment) const override { return segment->size() / 4; }

  std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const override {
    return accepts(segment, segment->rows[work]) ? std::optional<Score>(0) : std::nullopt;
  }

  void narrow(const PlacedSegment& segment, Matches& matches) const override {
    Deadline::check();
    constexpr std::size_t ahead = 16;
    keep_matches(matches, [&, next = ahead](const Match& match) mutable {
      if (next < matches.size()) segment->rows.prefetch(matches[next++].doc);
      return accepts(segment, segment->rows[match.doc]);
    });
  }

  Xapian::Query to_xapian() const override {
    std::vector<Xapian::Query> terms;
    for (const auto key : keys_) terms.push_back(weighted(shard::row_term(field_, key), 0));
    return combined(std::move(terms), Combine::Sum);
  }

 private:
  bool accepts(const PlacedSegment& segment, const Row& row) const {
    const std::uint32_t key = field_ == Field::Venue  ? segment.venue_label(row)
                              : field_ == Field::Year ? row.year
                                                      : row.type;
    return key < is_wanted_.size() && is_wanted_[key];
  }

  Field field_;
  std::vector<std::uint32_t> keys_;
  std::vector<bool> is_wanted_;
};

}  // namespace

std::vector<Matches> Matcher::list_in_pieces(const PlacedSegment& segment) const {
  std::vector<Matches> pieces;
  pieces.push_back(list(segment));
  return pieces;
}

Matches Matcher::list(const PlacedSegment& segment) const {
  Deadline::check();
  Matches matches;
  for (std::uint32_t work = 0; work < segment->size(); ++work) {
    if (const auto score = test(segment, work)) matches.push_back({work, *score});
  }
  return matches;
}

void Matcher::narrow(const PlacedSegment& segment, Matches& matches) const {
  auto kept = matches.begin();
  for (const Match match : matches) {
    if (match.doc % 1024 == 0) Deadline::check();
    if (const auto score = test(segment, match.doc)) *kept++ = {match.doc, match.score + *score};
  }
  matches.erase(kept, matches.end());
}

MatcherPtr match_all_of(std::vector<MatcherPtr> parts) { return std::make_unique<AllOf>(std::move(parts)); }

MatcherPtr match_any_of(std::vector<MatcherPtr> parts, Combine combine) {
  return std::make_unique<AnyOf>(std::move(parts), combine);
}

MatcherPtr match_none_of(MatcherPtr part) { return std::make_unique<NoneOf>(std::move(part)); }

MatcherPtr match_listed(Matches matches) { return std::make_unique<Listed>(std::move(matches)); }

MatcherPtr match_rows(Field field, std::vector<std::uint32_t> keys) {
  if (keys.empty()) return match_listed({});
  return std::make_unique<Rows>(field, std::move(keys));
}

void append_global(Matches& all, const PlacedSegment& segment, Matches local) {
  if (segment.base.works == 0) {
    all = std::move(local);
  } else {
    for (const auto [work, score] : local) all.push_back({segment.base.works + work, score});
  }
}

}  // namespace citedex
