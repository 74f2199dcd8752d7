#include "search/native/postings/posting_list.h"
#include "search/matches/kernels.h"

namespace citedex {
namespace {

/// A list is dense if it has one in so many of the segment's works.
constexpr std::uint32_t dense_share = 64;

}  // namespace

PostingList::PostingList(const Matches& postings, std::uint32_t segment_size)
    : works_(postings.size()), payloads_(postings.size()) {
  std::uint32_t* work_out = works_.data();
  Payload* payload_out = payloads_.data();
  std::uint32_t last = 0;
  std::uint8_t best = 0;
  for (const auto [work, payload] : postings) {
    last = std::max(last, *work_out++ = work);
    best = std::max(best, payload_out++->bits = static_cast<std::uint8_t>(payload));
  }
  if (postings.empty()) return;
  if (last >= segment_size) throw_damaged("a word is in a record that does not exist");
  best_impact_ = Payload{best}.impact();
  if (size() < segment_size / dense_share) return;
  set_ = WorkSet(segment_size);
  for (const auto work : works_) set_.add(work);
  earlier_.reserve(set_.words().size());
  std::uint32_t count = 0;
  for (const auto word : set_.words()) {
    earlier_.push_back(count);
    count += static_cast<std::uint32_t>(std::popcount(word));
  }
}

std::size_t PostingList::bytes() const {
  return std::span(works_).size_bytes() + payloads_.size() + set_.words().size_bytes() +
         std::span(earlier_).size_bytes();
}

Matches PostingList::scored(Score weight) const {
  Matches matches(size());
  const Payload* payload = payloads_.data();
  std::ranges::transform(works_, matches.begin(), [&](std::uint32_t work) {
    return Match{work, weight * payload++->impact()};
  });
  return matches;
}

void PostingList::add_to(Overlap& overlap) const {
  std::uint64_t* const once = overlap.once.words().data();
  std::uint64_t* const twice = overlap.twice.words().data();
  if (is_dense()) return kernels().add_bits(set_.words(), once, twice);
  for (const auto work : works_) {
    twice[work / 64] |= once[work / 64] & WorkSet::bit_of(work);
    once[work / 64] |= WorkSet::bit_of(work);
  }
}

void PostingList::raise(Score weight, const Matches& matches, std::vector<Score>& best) const {
  const auto common = std::make_unique_for_overwrite<Pair[]>(std::min(matches.size(), works_.size()) + 1);
  Pair* end = common.get();
  if (is_dense()) {
    const auto words = set_.words();
    for (std::uint32_t match = 0; const auto [work, score] : matches) {
      *end = {match++, work};
      end += set_.holds(work) ? 1 : 0;
    }
    for (auto& [match, work] : std::span(common.get(), end)) {
      work = earlier_[work / 64] +
             static_cast<std::uint32_t>(std::popcount(words[work / 64] & (WorkSet::bit_of(work) - 1)));
    }
  } else {
    end = kernels().intersect(matches, works_, end);
  }
  for (const auto [match, posting] : std::span(common.get(), end))
    best[match] = std::max(best[match], weight * payloads_[posting].impact());
}

}  // namespace citedex
