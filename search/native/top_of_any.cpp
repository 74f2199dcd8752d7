// Top-k retrieval for an OR of words. For one span of works at a time, a byte for each work accumulates an
// upper bound of its score. That counts the matches, and only works whose bound reaches the current threshold
// are scored exactly.
#include <algorithm>
#include <numeric>

#include "search/deadline.h"
#include "search/matches/bits.h"
#include "search/matches/kernels.h"
#include "search/matches/threshold.h"
#include "search/native/form_lists.h"
#include "search/native/top_k.h"

namespace citedex {
namespace {

constexpr std::uint32_t span = BlockHeader::span;
constexpr std::uint32_t most_steps = UINT8_MAX;

void drop_below(Matches& matches, Score threshold) {
  keep_matches(matches, [&](const Match& match) { return match.score >= threshold; });
}

/// The score that one step of a bound stands for. Few works have more than a handful of the words, and the
/// bounds of those works may saturate.
Score step_for(const std::vector<FormLists>& terms) {
  constexpr std::size_t handful = 4;
  std::vector<Score> bounds;
  for (const FormLists& term : terms) bounds.push_back(term.bound());
  std::ranges::sort(bounds, std::greater());
  bounds.resize(std::min(bounds.size(), handful));
  return std::reduce(bounds.begin(), bounds.end()) / most_steps + 1;
}

class AnyWordScan {
 public:
  AnyWordScan(MatchContext& context, const PlacedSegment& segment, std::vector<FormLists> terms,
              std::size_t count)
      : context_(context),
        segment_(segment),
        terms_(std::move(terms)),
        count_(count),
        step_(step_for(terms_)) {
    for (const FormLists& term : terms_) {
      for (const FormLists::Weighted& form : term.forms())
        cursors_.push_back({PostingList::Cursor(form.list), form.weight, steps_of(form.weight)});
    }
  }

  Retrieved run(Matches* every_match) && {
    std::uint64_t total = 0;
    for (std::uint32_t base = 0; base < segment_->size(); base += span) {
      Deadline::check();
      const std::size_t words = (std::min(span, segment_->size() - base) + 63) / 64;
      const Score slack = bound_span(base, words);
      total += count_bits(std::span(matching_).first(words));
      if (every_match != nullptr) append_matches(segment_.base.works + base, words, *every_match);
      for_each_bit(std::span(promising_).first(words), [&](std::uint32_t low) {
        pending_.push_back({base + low, bounds_[low] * step_ + slack});
      });
      std::fill_n(bounds_.begin(), words * 64, 0);
      if (pending_.size() >= count_) score_pending();
    }
    score_pending();
    return {total, std::move(best_)};
  }

 private:
  /// What each payload adds to a bound.
  using Steps = std::array<std::uint8_t, UINT8_MAX + 1>;

  struct FormCursor {
    PostingList::Cursor cursor;
    Score weight;
    Steps steps;
  };

  /// Fills `bounds_`, `matching_` and `promising_` for the span. Returns the most that the lists left out of
  /// the bounds can add to a score.
  Score bound_span(std::uint32_t base, std::size_t words) {
    Score slack = 0;
    std::fill_n(matching_.begin(), words, 0);
    for (auto& [cursor, weight, steps] : cursors_) {
      const auto block = cursor.seek(base);
      if (!block) continue;
      // Leave out of the bounds a word such as "the", which is in most works and adds little.
      if (const Score most = weight * block->header.best.impact();
          !block->bitmap.empty() && slack + most < threshold_ / 4) {
        slack += most;
        std::transform(block->bitmap.begin(), block->bitmap.end(), matching_.begin(), matching_.begin(),
                       std::bit_or());
      } else {
        add_bounds(*block, steps);
      }
    }
    const Score least = std::clamp<Score>((threshold_ - slack + step_ - 1) / step_, 1, most_steps);
    kernels().mark_counts(std::span(bounds_).first(words * 64), static_cast<std::uint8_t>(least),
                          matching_.data(), promising_.data());
    const DocId first = segment_.base.works + base;
    context_.generation.globals().deleted_works.for_each_set(
        first, first + static_cast<std::uint32_t>(words * 64), [&](DocId doc) {
          for (auto* set : {&matching_, &promising_}) (*set)[(doc - first) / 64] &= ~bit_of(doc - first);
        });
    return slack;
  }

  Steps steps_of(Score weight) const {
    constexpr int fraction_bits = 16;
    const std::uint64_t per_impact = (std::uint64_t{weight} << fraction_bits) / step_ + 1;
    Steps steps;
    for (std::uint32_t impact = 0; impact <= max_impact; ++impact)
      steps[2 * impact] = steps[2 * impact + 1] = static_cast<std::uint8_t>(
          std::min<std::uint64_t>((per_impact * impact >> fraction_bits) + 1, most_steps));
    return steps;
  }

  void add_bounds(const PostingBlock& block, const Steps& steps) {
    const auto add = [&steps, bounds = bounds_.data()](std::uint32_t work, Payload payload) {
      std::uint8_t& bound = bounds[work % span];
      std::uint8_t sum = 0;
      const bool is_full = __builtin_add_overflow(bound, steps[payload.bits], &sum);
      bound = sum | (is_full ? most_steps : 0);
    };
    if (!block.bitmap.empty() || block.header.is_uniform) return block.for_each(add);
    const Payload* payload = block.payloads;
#pragma GCC unroll 4
    for (const std::uint16_t low : block.lows) add(low, *payload++);
  }

  void append_matches(DocId first, std::size_t words, Matches& matches) {
    if (!context_.listed.empty()) keep_bits(std::span(matching_).first(words), context_.listed, first);
    const std::size_t found = count_bits(std::span(matching_).first(words));
    matches.resize(matches.size() + found);
    Match* out = matches.data() + matches.size() - found;
    for_each_bit(std::span(matching_).first(words), [&](std::uint32_t low) { *out++ = {first + low, 0}; });
  }

  // Scores the highest bounds first, since their scores rule out most of the others.
  void score_pending() {
    const Score likely = pending_.size() > 2 * count_ ? score_reached_by(pending_, count_) : 0;
    Matches first = pending_;
    drop_below(first, likely);
    score(std::move(first));
    // A saturated byte is not an upper bound, so such works are always scored.
    const Score least = std::min(threshold_, most_steps * step_);
    keep_matches(pending_, [&](Match match) { return match.score < likely && match.score >= least; });
    score(std::exchange(pending_, {}));
  }

  void score(Matches matches) {
    if (matches.empty()) return;
    for (Match& match : matches) match.score = 0;
    Matches sums = matches;
    for (const FormLists& term : terms_) {
      auto sum = sums.begin();
      for (const Match held : term.holders_among(matches, context_.join)) {
        while (sum->doc != held.doc) ++sum;
        sum->score += held.score;
      }
    }
    matches = std::move(sums);
    drop_below(matches, threshold_);
    best_ = unite(std::move(best_), std::move(matches), Combine::Best);
    threshold_ = std::max(threshold_, score_reached_by(best_, count_));
    drop_below(best_, threshold_);
  }

  MatchContext& context_;
  const PlacedSegment& segment_;
  std::vector<FormLists> terms_;
  std::size_t count_;
  Score step_;
  std::vector<FormCursor> cursors_;
  Score threshold_ = 0;
  Matches pending_;  // Works that await exact scoring, with their bounds as scores.
  Matches best_;

  // The state of the current span.
  std::vector<std::uint8_t> bounds_ = std::vector<std::uint8_t>(span);
  std::array<std::uint64_t, span / 64> matching_;
  std::array<std::uint64_t, span / 64> promising_;
};

}  // namespace

Retrieved top_of_any(MatchContext& context, const PlacedSegment& segment, const Plan& plan, std::size_t count,
                     Matches* every_match) {
  std::vector<FormLists> terms;
  for (const Term* term : plan.sought_terms())
    terms.emplace_back(segment, *term).read_rare_words(context.rare_words);
  return AnyWordScan(context, segment, std::move(terms), count).run(every_match);
}

}  // namespace citedex
