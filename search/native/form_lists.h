#pragma once

#include <vector>

#include "search/native/block_join.h"
#include "search/native/rare_words.h"
#include "search/plan/term.h"

namespace citedex {

/// The postings that `keeps(match, payload)` accepts, as matches. `keeps` must reject scores below `least`,
/// since blocks with only such scores are skipped.
template <typename Keeps>
Matches scored_if(const PostingList& list, Score weight, Score least, Keeps keeps) {
  Matches matches;
  list.for_each_block([&](const PostingBlock& block) {
    if (weight * block.header.best.impact() < least) return;
    const std::size_t start = matches.size();
    matches.resize(start + block.size());
    Match* out = &matches[start];
    // The loop has no branch, since which postings are kept cannot be predicted.
    block.for_each([&](std::uint32_t work, Payload payload) {
      const Match match{work, weight * payload.impact()};
      *out = match;
      out += keeps(match, payload) ? 1 : 0;
    });
    matches.resize(static_cast<std::size_t>(out - matches.data()));
  });
  return matches;
}

/// The posting lists of a term's forms in one segment, read as one: a work scores by its best form.
class FormLists {
 public:
  /// Finds the stored lists. `segment` must outlive this object.
  FormLists(const PlacedSegment& segment, const Term& term);

  /// The cost of read_rare_words(), in the units of RareWords::cost().
  std::size_t cost_of_rare_words() const;
  /// Adds lists for the forms that have no stored list. Call this before any of the functions below.
  FormLists& read_rare_words(RareWords& reader);

  /// An upper bound on the score of any work.
  Score bound() const;

  /// The matches in a few lists, which may overlap.
  std::vector<Matches> parts() const;

  /// The works that both terms match, with the sum of their scores. This term should be the rarer.
  Matches shared_with(const FormLists& other, BlockJoin& join) const;

  /// The matches whose postings `keeps` accepts, as in scored_if().
  template <typename Keeps>
  Matches matches_if(Keeps keeps) const {
    std::vector<Matches> lists;
    lists.reserve(forms_.size());
    for (const Weighted& form : forms_) lists.push_back(scored_if(form.list, form.weight, 0, keeps));
    return unite(std::move(lists), Combine::Best);
  }

  /// The matches that hold the term, with its score added.
  Matches holders_among(const Matches& matches, BlockJoin& join) const;

  struct Weighted {
    PostingList list;
    Score weight;
  };
  const std::vector<Weighted>& forms() const { return forms_; }

 private:
  /// The words of one form that have no stored list.
  struct Unlisted {
    std::vector<WordRange> ranges;
    Score weight;
  };

  /// Calls `take_long` with each long list, and returns the united matches of the rest. Narrowing each long
  /// list first is faster than uniting them.
  template <typename Take>
  Matches split_by_length(Take take_long) const;

  const PlacedSegment* segment_;
  std::vector<Weighted> forms_;
  std::vector<Unlisted> unlisted_;
  std::vector<std::vector<PostingUnit>> read_;  // Owns the memory of the lists of rare words.
};

}  // namespace citedex
