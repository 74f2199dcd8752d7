#include "search/lookup/versions.h"

#include <bit>

#include "search/matches/bits.h"

namespace citedex {

const std::vector<std::uint64_t>& VersionFolder::versioned_works() {
  if (!versioned_.empty()) return versioned_;
  const DocId works = generation_.segments().total().works;
  // The spare word lets a reader take 64 bits from any work on.
  std::vector<std::uint64_t> versioned(works / 64 + 2);
  preprints_ = matching_ = versioned;
  for (const auto [preprint, publication] : generation_.globals().publications.all()) {
    if (std::max(preprint, publication) >= works) throw_damaged("a preprint's link leads to no record");
    preprints_[preprint / 64] |= bit_of(preprint);
    for (const DocId doc : {preprint, publication}) versioned[doc / 64] |= bit_of(doc);
  }
  preprints_before_.assign(1, 0);
  for (const std::uint64_t word : preprints_)
    preprints_before_.push_back(preprints_before_.back() + static_cast<std::uint32_t>(std::popcount(word)));
  return versioned_ = std::move(versioned);
}

std::vector<DocId> VersionFolder::folded_in(const Matches& matches) {
  std::vector<DocId> folded;
  if (!has_versions() || matches.size() < 2) return folded;
  const auto pairs = generation_.globals().publications.all();
  // Use binary search at first, so that a program with one short list does not pay for building the bit sets.
  constexpr std::size_t pairs_per_lookup = 32;
  lookups_ += matches.size();
  if (lookups_ < pairs.size() / pairs_per_lookup) {
    for (const Match match : matches) {
      const DocId publication = main_version(generation_.globals(), match.doc);
      if (publication != match.doc && score_among(matches, publication)) folded.push_back(match.doc);
    }
    return folded;
  }
  const auto& versioned = versioned_works();
  // The loop has no branch, since which works have versions cannot be predicted.
  std::vector<DocId> docs(matches.size());
  std::size_t size = 0;
  for (const Match match : matches) {
    docs[size] = match.doc;
    size += versioned[match.doc / 64] >> (match.doc % 64) & 1;
  }
  docs.resize(size);
  for (const DocId doc : docs) matching_[doc / 64] |= bit_of(doc);
  for (const DocId doc : docs) {
    const std::uint64_t word = preprints_[doc / 64];
    if ((word & bit_of(doc)) == 0) continue;
    const auto before = static_cast<std::uint32_t>(std::popcount(word & (bit_of(doc) - 1)));
    const DocId publication = pairs[preprints_before_[doc / 64] + before].value;
    if ((matching_[publication / 64] & bit_of(publication)) != 0) folded.push_back(doc);
  }
  for (const DocId doc : docs) matching_[doc / 64] = 0;
  return folded;
}

void VersionFolder::fold(Matches& matches) {
  std::vector<DocId> folded = folded_in(matches);
  if (folded.empty()) return;
  folded.push_back(no_number);
  keep_matches(matches, [next = folded.begin()](Match match) mutable {
    const bool is_folded = match.doc == *next;
    next += is_folded ? 1 : 0;
    return !is_folded;
  });
}

}  // namespace citedex
