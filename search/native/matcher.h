// A plan compiled for citedex's own matcher. Each part can list its matches or test one work, so an AND lists
// its rarest part and only tests the rest: its cost follows the rarest word, not the commonest.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/native/block_join.h"
#include "search/native/rare_words.h"
#include "search/plan/plan.h"

namespace citedex {

class FormLists;

class Matcher {
 public:
  virtual ~Matcher() = default;

  /// Roughly how much work list() is, in postings.
  virtual std::size_t cost(const PlacedSegment& segment) const { return segment->size(); }
  /// Deleted works too. Unless overridden, it tests every work.
  virtual Matches list(const PlacedSegment& segment) const;
  /// The same in a few lists that may overlap. A work's score is its best.
  virtual std::vector<Matches> list_in_parts(const PlacedSegment& segment) const;
  /// The posting lists that give its matches and their scores, if it has such and they are cheaper to read
  /// than so many texts.
  virtual const FormLists* lists(const PlacedSegment& /*segment*/, std::size_t /*texts*/) const {
    return nullptr;
  }
  /// Nothing if the work does not match.
  virtual std::optional<Score> test(const PlacedSegment& segment, std::uint32_t work) const = 0;
  /// Drops the matches that fail test(), and adds its score to the others.
  virtual void narrow(const PlacedSegment& segment, Matches& matches) const;
};

using MatcherPtr = std::unique_ptr<const Matcher>;

/// What the matchers of one thread share.
struct MatchContext {
  const Generation& generation;
  RareWords rare_words;
  BlockJoin join;
  std::vector<TextWord> text;  ///< Where the text at hand is decoded.
  std::span<const std::uint64_t>
      listed{};  ///< If not empty, top_k() need list only the matches with a bit here.
};

Matches live_matches(const MatchContext& context, const Matcher& matcher, const PlacedSegment& segment);

// Each takes what must outlive it.
MatcherPtr compile_matcher(MatchContext& context, const Clause& clause);
MatcherPtr match_term(MatchContext& context, const Term& term);
MatcherPtr match_phrase(MatchContext& context, std::span<const Term> terms);
MatcherPtr match_works(const Matches& works);
MatcherPtr match_values(MatchContext& context, const Clause& clause);
MatcherPtr match_all_of(MatchContext& context, std::vector<MatcherPtr> parts);
MatcherPtr match_any_of(std::vector<MatcherPtr> parts, Combine combine);
MatcherPtr match_none_of(MatcherPtr part);

}  // namespace citedex
