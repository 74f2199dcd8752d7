#include "indexer/merging/edits.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "corpus/comparison/sameness.h"

namespace citedex {
namespace {

/// Bounds the time for one entry, however many others share its key or title.
constexpr std::size_t max_candidates_per_key = 100;

std::string content_of(Record record, bool with_key) {
  if (!with_key) record.id.clear();
  std::string bytes;
  encode(Work{"", {{std::move(record)}}}, bytes);
  return bytes;
}

class EditMatcher {
 public:
  EditMatcher(const Members& arrivals, const Members& departures)
      : arrivals_(arrivals), departures_(departures) {}

  /// Pairs entries with identical content. Without `with_key`, their keys may differ.
  void pair_twins(bool with_key) {
    std::multimap<std::pair<std::uint32_t, std::string>, const Member*> by_content;
    for (const Member* old : departures_) {
      if (!taken_.contains(old))
        by_content.emplace(std::pair(old->file, content_of(old->entry.record, with_key)), old);
    }
    for (Member* now : arrivals_) {
      if (now->former != nullptr || by_content.empty()) continue;
      const std::pair content(now->file, content_of(now->entry.record, with_key));
      const auto twin = by_content.lower_bound(content);
      if (twin == by_content.end() || twin->first != content) continue;
      pair(*now, *twin->second);
      by_content.erase(twin);
    }
  }

  void pair_edits(std::uint32_t piped_source) {
    std::multimap<std::pair<std::uint32_t, Key>, const Member*> by_key;
    for (const Member* old : departures_) {
      if (taken_.contains(old)) continue;
      for (const Key key : keys_with_claim(*old)) by_key.emplace(std::pair(old->file, key), old);
    }
    std::vector<std::tuple<double, Member*, const Member*>> pairs;
    for (Member* now : arrivals_) {
      if (now->former != nullptr) continue;
      for (const Key key : keys_with_claim(*now)) {
        auto [next, end] = by_key.equal_range({now->file, key});
        for (std::size_t step = 0; next != end && step < max_candidates_per_key; ++next, ++step) {
          if (now->file == piped_source && now->claim != next->second->claim) continue;
          if (const double likeness = edit_likeness(now->description, next->second->description);
              likeness > 0)
            pairs.emplace_back(likeness, now, next->second);
        }
      }
    }
    std::ranges::stable_sort(pairs, std::greater(), [](const auto& one) { return std::get<0>(one); });
    for (const auto& [likeness, now, old] : pairs) {
      if (now->former == nullptr && !taken_.contains(old)) pair(*now, *old);
    }
  }

 private:
  static std::vector<Key> keys_with_claim(const Member& member) {
    std::vector<Key> keys = member.keys;
    keys.push_back(make_key(KeyKind::Id, member.claim));
    return keys;
  }

  void pair(Member& now, const Member& old) {
    now.former = &old;
    now.held_id = old.held_id;
    now.entry.former_ids = old.entry.former_ids;
    now.is_altered = !now.entry.former_ids.empty();
    taken_.insert(&old);
  }

  const Members& arrivals_;
  const Members& departures_;
  std::unordered_set<const Member*> taken_;
};

}  // namespace

void find_previous_versions(const Members& arrivals, const Members& departures, std::uint32_t piped_source) {
  if (arrivals.empty() || departures.empty()) return;
  EditMatcher finder(arrivals, departures);
  finder.pair_twins(/*with_key=*/true);
  finder.pair_twins(/*with_key=*/false);
  finder.pair_edits(piped_source);
}

}  // namespace citedex
