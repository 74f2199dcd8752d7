// A plan compiled for citedex's own matcher. Each part can list its matches or test one work. An AND
// therefore lists its rarest part and only tests the others, so its cost depends on the rarest word.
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

  /// Roughly the cost of list(), in postings.
  virtual std::size_t cost(const PlacedSegment& segment) const { return segment->size(); }
  /// Lists the matches, including deleted works. The default tests every work.
  virtual Matches list(const PlacedSegment& segment) const;
  /// Like list(), but as a few lists that may overlap. A work's score is its highest in any list.
  virtual std::vector<Matches> list_in_parts(const PlacedSegment& segment) const;
  /// The posting lists of this matcher. Null if it has none, or if testing `texts` texts is cheaper than
  /// reading them.
  virtual const FormLists* lists(const PlacedSegment& /*segment*/, std::size_t /*texts*/) const {
    return nullptr;
  }
  /// The work's score, or nothing if it does not match.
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
  std::vector<TextWord> text;  ///< A buffer for decoding texts.
  std::span<const std::uint64_t>
      listed{};  ///< If not empty, top_k() need list only the matches with a bit here.
};

Matches live_matches(const MatchContext& context, const Matcher& matcher, const PlacedSegment& segment);

// The arguments that these take by reference must outlive the matcher.
MatcherPtr compile_matcher(MatchContext& context, const Clause& clause);
MatcherPtr match_term(MatchContext& context, const Term& term);
MatcherPtr match_phrase(MatchContext& context, std::span<const Term> terms);
MatcherPtr match_works(const Matches& works);
MatcherPtr match_values(MatchContext& context, const Clause& clause);
MatcherPtr match_all_of(MatchContext& context, std::vector<MatcherPtr> parts);
MatcherPtr match_any_of(std::vector<MatcherPtr> parts, Combine combine);
MatcherPtr match_none_of(MatcherPtr part);

}  // namespace citedex
