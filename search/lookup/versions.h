// Finds the preprints in a list of works whose publications are in the list too.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"

namespace citedex {

/// A preprint is *folded* in a list that also holds its publication. For one thread at a time.
class VersionFolder {
 public:
  /// `generation` must outlive this object.
  explicit VersionFolder(const Generation& generation) : generation_(generation) {}

  bool has_versions() const { return generation_.globals().publications.size() != 0; }
  /// The preprints that are folded in `matches`, sorted.
  std::vector<DocId> folded_in(const Matches& matches);
  /// Takes the folded preprints out.
  void fold(Matches& matches);
  /// A bit for each work that has another version.
  const std::vector<std::uint64_t>& versioned_works();

  /// How many preprints are folded among the matches of a word, for the words that were asked for lately.
  std::unordered_map<std::string, std::uint64_t> counts_by_word;

 private:
  const Generation& generation_;
  std::size_t lookups_ = 0;
  // Built on first use, with one item for every 64 works.
  std::vector<std::uint64_t> versioned_;
  std::vector<std::uint64_t> preprints_;
  std::vector<std::uint32_t> preprints_before_;
  std::vector<std::uint64_t> matching_;  // Scratch bits, all clear between calls.
};

}  // namespace citedex
