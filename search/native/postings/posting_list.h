#pragma once

#include <cstdint>
#include <vector>

#include "search/matches/matches.h"
#include "search/native/postings/work_set.h"

namespace citedex {

/// What a posting says of a word in a work, in a byte that is ordered as the impact is.
struct Payload {
  static constexpr Score of(std::uint32_t impact, bool is_title_alone) {
    return impact << 1 | (is_title_alone ? 0 : 1);
  }

  std::uint8_t bits;

  constexpr Score impact() const { return bits >> 1; }
  /// Then the impact is also that in the title.
  constexpr bool is_title_alone() const { return (bits & 1) == 0; }
};

/// The works of a segment that hold a word, in order, each with the word's impact there.
class PostingList {
 public:
  /// The scores of `postings` are payloads.
  PostingList(const Matches& postings, std::uint32_t segment_size);

  std::uint32_t size() const { return static_cast<std::uint32_t>(works_.size()); }
  std::size_t bytes() const;
  Score best_impact() const { return best_impact_; }

  /// Each work, with its impact times `weight`.
  Matches scored(Score weight) const;

  /// The same for the works that `keeps(match, payload)` accepts.
  template <typename Keeps>
  Matches scored_if(Score weight, Keeps keeps) const {
    Matches matches;
    // A piece at a time, so that neither a branch nor a long buffer is needed.
    std::array<Match, 256> kept;
    for (std::size_t first = 0; first < works_.size(); first += kept.size()) {
      Match* out = kept.data();
      for (std::size_t i = first, end = std::min(first + kept.size(), works_.size()); i < end; ++i) {
        const Match match{works_[i], weight * payloads_[i].impact()};
        const bool is_kept = keeps(match, payloads_[i]);
        *out = match;
        out += is_kept ? 1 : 0;
      }
      matches.insert(matches.end(), kept.data(), out);
    }
    return matches;
  }

  void add_to(Overlap& overlap) const;

  /// Raises `best[i]` to the word's score in the work of `matches[i]`, where that holds it.
  void raise(Score weight, const Matches& matches, std::vector<Score>& best) const;

 private:
  bool is_dense() const { return !earlier_.empty(); }

  std::vector<std::uint32_t> works_;
  std::vector<Payload> payloads_;
  Score best_impact_ = 0;
  // A dense list finds a work in one step: by its bit, and by how many works come before that bit's word.
  WorkSet set_;
  std::vector<std::uint32_t> earlier_;
};

}  // namespace citedex
