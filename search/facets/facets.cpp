#include "search/facets/facets.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <tuple>

#include "indexer/store/values.h"
#include "search/facets/domain.h"
#include "search/matches/by_segment.h"

namespace citedex {
namespace {

// Scattered reads miss the cache, so each loop here does one step for a whole batch, which stays in the
// cache.
constexpr std::size_t batch_size = 1024;
constexpr std::size_t ahead = 16;

using Keys = std::vector<std::uint32_t>;

void gather_people(const GlobalTables& globals, const PlacedSegment& segment, std::span<const Match> batch,
                   Keys& keys) {
  constexpr std::size_t usual_most = 8;
  const auto all = segment->credits.all_items();
  std::array<std::span<const std::uint32_t>, batch_size> bylines;
  std::size_t total = 0;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (i + ahead < batch.size()) segment->credits.prefetch_start(batch[i + ahead].doc - segment.base.works);
    bylines[i] = segment->credits[batch[i].doc - segment.base.works];
    __builtin_prefetch(bylines[i].data());
    total += bylines[i].size();
  }
  keys.resize(total + usual_most);
  std::uint32_t* next = keys.data();
  for (const auto byline : std::span(bylines).first(batch.size())) {
    // Copying a fixed amount, even too much, is faster than a loop whose end cannot be predicted.
    if (byline.size() <= usual_most &&
        static_cast<std::size_t>(all.data() + all.size() - byline.data()) >= usual_most) {
      std::memcpy(next, byline.data(), usual_most * sizeof(std::uint32_t));
    } else {
      std::ranges::copy(byline, next);
    }
    next += byline.size();
  }
  keys.resize(total);
  const auto base = segment.base.names;
  if (globals.other_names.size() != 0) {
    for (auto& key : keys) key = globals.name_people[base + key];
  } else if (base != 0) {
    for (auto& key : keys) key += base;
  }
}

void gather(const GlobalTables& globals, const PlacedSegment& segment, std::span<const Match> batch,
            Field field, Keys& keys) {
  if (field == Field::Author) return gather_people(globals, segment, batch, keys);
  keys.resize(batch.size());
  with_values(globals, segment, field, [&](auto read) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (i + ahead < batch.size()) segment->rows.prefetch(batch[i + ahead].doc - segment.base.works);
      // Nearly every work has one value, which goes to `keys[i]`. Further values are appended.
      std::uint32_t first = no_number;
      read(batch[i].doc - segment.base.works,
           [&](std::uint32_t value) { first == no_number ? void(first = value) : keys.push_back(value); });
      keys[i] = first;
    }
  });
}

void subtract_repeats(const GlobalTables& globals, const Matches& matches, Tally& tally) {
  if (matches.size() < globals.repeated_people.size()) {
    for (const Match match : matches) {
      for (const Pair& repeat : pairs_with_key(globals.repeated_people, match.doc))
        tally.subtract(repeat.value, 1);
    }
    return;
  }
  for (const Pair& repeat : globals.repeated_people.all()) {
    if (std::ranges::binary_search(matches, repeat.key, {}, &Match::doc)) tally.subtract(repeat.value, 1);
  }
}

/// Keeps the `limit` largest offers, and any that tie with the last of them. A limit of 0 keeps all.
class Largest {
 public:
  explicit Largest(std::size_t limit) : limit_(limit) {}

  /// Smaller offers are not kept.
  const std::uint64_t& threshold() const { return threshold_; }

  void offer(Pair count, std::uint64_t size) {
    if (size < threshold_) return;
    kept_.emplace_back(size, count);
    if (limit_ == 0 || size == threshold_) return;
    if (sizes_.size() == limit_) {
      std::ranges::pop_heap(sizes_, std::greater());
      sizes_.pop_back();
    }
    sizes_.push_back(size);
    std::ranges::push_heap(sizes_, std::greater());
    if (sizes_.size() == limit_) threshold_ = sizes_.front();
  }

  std::vector<std::pair<std::uint64_t, Pair>> take() {
    std::erase_if(kept_, [&](const auto& one) { return one.first < threshold_; });
    return std::move(kept_);
  }

 private:
  std::size_t limit_;
  std::vector<std::uint64_t> sizes_;  // A heap with the least on top.
  std::uint64_t threshold_ = 1;
  std::vector<std::pair<std::uint64_t, Pair>> kept_;
};

}  // namespace

FacetCounter::FacetCounter(const Generation& generation) : generation_(generation) {}

// Drains the tally.
Facet FacetCounter::largest_counts(Tally& counts, Field field, std::size_t limit) {
  const GlobalTables& globals = generation_.globals();
  const Domain domain = domain_of(generation_, field);
  Facet facet{field};
  Largest by_count(limit);
  facet.distinct =
      counts.drain([&](Pair count) { by_count.offer(count, count.value); }, by_count.threshold());
  // Among people who tie, those with more works in the whole index come first.
  Largest by_weight(limit);
  for (const auto& [size, count] : by_count.take()) {
    by_weight.offer(count, size << 32 | (field == Field::Author ? globals.person_sizes[count.key] : 0));
  }
  std::vector<std::pair<std::uint64_t, Count>> weighted;
  for (const auto& [weight, count] : by_weight.take()) {
    weighted.emplace_back(weight, domain.describe(count.key)).second.count = count.value;
  }
  std::ranges::sort(weighted, [](const auto& a, const auto& b) {
    return std::tie(b.first, a.second.value, a.second.id) < std::tie(a.first, b.second.value, b.second.id);
  });
  if (limit != 0 && weighted.size() > limit) weighted.resize(limit);
  for (auto& entry : weighted) facet.counts.push_back(std::move(entry.second));
  return facet;
}

void FacetCounter::tally(const Matches& matches, std::span<const Field> fields) {
  const GlobalTables& globals = generation_.globals();
  tallies_.resize(std::max(tallies_.size(), fields.size()));
  for (std::size_t i = 0; i < fields.size(); ++i) tallies_[i].start(domain_of(generation_, fields[i]).size);
  Keys keys;
  for_each_segment(
      generation_.segments(), matches, [&](const PlacedSegment& segment, std::span<const Match> within) {
        // All fields are counted for one batch before the next, so that its rows are fetched once.
        for (std::size_t first = 0; first < within.size(); first += batch_size) {
          for (std::size_t i = 0; i < fields.size(); ++i) {
            gather(globals, segment, within.subspan(first, std::min(batch_size, within.size() - first)),
                   fields[i], keys);
            tallies_[i].add(keys);
          }
        }
      });
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (fields[i] == Field::Author) subtract_repeats(globals, matches, tallies_[i]);
  }
}

std::vector<Facet> FacetCounter::count_all(const Matches& matches, const Request& request) {
  if (request.facets.empty()) return {};
  tally(matches, request.facets);
  std::vector<Facet> facets;
  for (const Field field : request.facets)
    facets.push_back(largest_counts(tallies_[facets.size()], field, request.limit_of(field)));
  return facets;
}

Facet FacetCounter::count(const Matches& matches, Field field, std::size_t limit, std::uint32_t left_out) {
  tally(matches, {&field, 1});
  tallies_.front().subtract(left_out, UINT32_MAX);
  return largest_counts(tallies_.front(), field, limit);
}

Facet FacetCounter::count_with(const Matches& matches, std::span<const Pair> kinds, Field field,
                               std::size_t limit) {
  tally(matches, {&field, 1});
  for (const Pair kind : kinds) {
    const Place work = generation_.segments().place(&Extent::works, kind.key);
    with_values(generation_.globals(), work.segment, field, [&](auto read) {
      read(work.local, [&](std::uint32_t value) { tallies_.front().add(Pair{value, kind.value}); });
    });
  }
  return largest_counts(tallies_.front(), field, limit);
}

}  // namespace citedex
