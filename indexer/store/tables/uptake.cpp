#include "indexer/store/tables/uptake.h"

#include <numeric>

#include "analysis/text/hash.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

/// How many later mentions of a name make up for one earlier mention.
constexpr double cost_of_earlier_mention = 4;
constexpr int years_ahead = 8;
constexpr double least_early_priority = 0.4;
/// With more early mentions than this, the name spread slowly, and only the earliest may have coined it.
constexpr std::size_t max_early_mentions = 40;

}  // namespace

std::vector<Namesake> namesakes(const Segments& segments, std::uint32_t key) {
  std::vector<Namesake> works;
  for (const PlacedSegment& segment : segments) {
    for (const Pair& name : pairs_with_key(segment->work_names, key)) {
      works.push_back({segment.base.works + name.value % (1U << name_kind_shift),
                       static_cast<NameKind>(name.value >> name_kind_shift)});
    }
  }
  return works;
}

std::uint64_t landmark_key(std::string_view word) { return hash_text(lemma(word)); }

std::vector<DocId> sample_by_id(const Segments& segments, std::span<const DocId> docs, std::size_t most) {
  std::vector<Pair> hashed;
  hashed.reserve(docs.size());
  for (const DocId doc : docs) {
    const auto [segment, work] = segments.place(&Extent::works, doc);
    hashed.push_back({segment->id_hashes[work], doc});
  }
  std::ranges::sort(hashed);
  std::vector<DocId> sample(std::min(most, docs.size()));
  std::ranges::transform(std::span(hashed).first(sample.size()), sample.begin(), &Pair::value);
  return sample;
}

Uptake::Uptake(const Segments& segments, std::span<const DocId> mentions) {
  dated_.reserve(mentions.size());
  for (const DocId doc : mentions) dated_.push_back({segments.row(doc).year, doc});
  std::erase_if(dated_, [](Pair mention) { return mention.key == 0; });
  if (dated_.empty()) return;
  const auto [first, last] = std::ranges::minmax(dated_, {}, &Pair::key);
  first_year_ = static_cast<int>(first.key);
  mentions_until_.resize(last.key - first.key + 1);
  for (const Pair mention : dated_) ++mentions_until_[mention.key - first.key];
  std::partial_sum(mentions_until_.begin(), mentions_until_.end(), mentions_until_.begin());
}

std::uint32_t Uptake::mentions_before(int year) const {
  if (year <= first_year_) return 0;
  return mentions_until_[std::min(static_cast<std::size_t>(year - first_year_), mentions_until_.size()) - 1];
}

double Uptake::priority(int year) const {
  const auto before = [&](int limit) { return static_cast<double>(mentions_before(limit)); };
  // Mentions in the year before count half, since they may be the work's own preprint or report.
  const double earlier = before(year - 1) + (before(year) - before(year - 1)) / 2;
  const double later = before(year + 1 + years_ahead) - before(year + 1);
  return year == 0 ? 0 : later / (later + cost_of_earlier_mention * earlier + 2);
}

bool Uptake::follows(int year) const {
  return year != 0 && !dated_.empty() && mentions_before(year + 1) <= dated_.size() / 5;
}

std::vector<Evidence> Uptake::early_mentions() const {
  std::vector<Evidence> early;
  for (const auto [year, doc] : dated_) {
    if (const double strength = priority(static_cast<int>(year)); strength >= least_early_priority)
      early.push_back({doc, strength});
  }
  if (early.size() <= max_early_mentions) return early;
  // Mentions of one year have the same priority, so they are kept or dropped together.
  std::ranges::nth_element(early, early.begin() + max_early_mentions, std::greater(), &Evidence::strength);
  const double too_late = early[max_early_mentions].strength;
  std::erase_if(early, [&](Evidence mention) { return mention.strength <= too_late; });
  return early;
}

}  // namespace citedex
