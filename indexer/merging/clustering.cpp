#include "indexer/merging/clustering.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <unordered_map>

#include "analysis/text/sorted.h"
#include "corpus/comparison/sameness.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

// These limits bound the time for one entry, however many others share its identifier or title.
constexpr std::size_t max_rivals_per_key = 200;
constexpr std::size_t max_rivals_per_identifier = 20;  // Few are needed, as entries are sorted by title.
constexpr std::size_t max_steps_per_key = 20'000;
constexpr std::size_t max_entries_compared = 16;
constexpr std::size_t max_entries_per_work = 1000;

std::span<Member* const> compared(const Cluster& cluster) {
  return std::span(cluster.members).first(std::min(cluster.members.size(), max_entries_compared));
}

/// A small cluster, such as one entry with a typo, does not compete with a work that many entries describe.
bool is_outweighed(const Cluster& cluster, const Cluster& other) {
  return cluster.id.empty() && 3 * cluster.members.size() < other.members.size();
}

Circumstances circumstances_of(const Member& a, const Member& b) {
  if (a.entry.source == b.entry.source)
    return {.same_file = true, .same_key = a.entry.record.id == b.entry.record.id};
  // An entry that citedex exported has the index's id as its key, perhaps with a suffix.
  return {.same_key = a.claims(b.claim) || b.claims(a.claim)};
}

/// Moves the newest entry from dblp's XML behind the others, since only the last one counts. Without dates,
/// the newest is the dump's entry, or else the last file's.
void put_newest_last(Members& members) {
  auto newest = members.end();
  auto last = members.end();
  const auto is_newer = [](const Member& one, const Member& other) {
    const auto ours = one.entry.record.modified;
    const auto theirs = other.entry.record.modified;
    if (ours != 0 && theirs != 0 && ours != theirs) return ours > theirs;
    return !other.is_in_dump && (one.is_deleted() == other.is_deleted());
  };
  for (auto member = members.begin(); member != members.end(); ++member) {
    if (!(*member)->entry.is_dblp_xml) continue;
    if (newest == members.end() || is_newer(**member, **newest)) newest = member;
    last = member;
  }
  if (newest != last) std::rotate(newest, newest + 1, last + 1);
}

class Clusterer {
 public:
  explicit Clusterer(const VenueNames& venue_names) : venue_names_(venue_names) {}

  void add(Member& member) {
    Cluster own{{&member}, std::string(dblp_key(member.entry.record))};
    std::optional<std::size_t> home;
    for (const std::size_t place : same_works(own)) {
      Cluster& other = clusters_[place];
      if (other.members.size() >= max_entries_per_work && is_copy(member, other)) return;
      Cluster& ours = home ? clusters_[*home] : own;
      if (ours.members.size() + other.members.size() > max_entries_per_work ||
          have_other_dblp_keys(ours, other))
        continue;
      // An entry with two identifiers can show that two works are one.
      std::ranges::move(std::exchange(ours.members, {}), std::back_inserter(other.members));
      if (other.id.empty()) other.id = ours.id;
      if (home) joined_to_[*home] = place;
      home = place;
    }
    if (!home) {
      home = clusters_.size();
      clusters_.push_back(std::move(own));
      joined_to_.push_back(*home);
    }
    for (const Key key : member.keys) {
      auto& holders = holders_[key];
      if (holders.empty() || holders.back().first != *home) holders.emplace_back(*home, &member);
    }
  }

  /// Whether the entry joined one cluster but fits another one too.
  bool is_ambiguous(Member& member) {
    const Cluster own{{&member}, std::string(dblp_key(member.entry.record))};
    const auto fits = places_that_fit(own);
    const auto is_home = [&](const auto& fit) {
      return std::ranges::count(clusters_[fit.first].members, &member) != 0;
    };
    const auto home = std::ranges::find_if(fits, is_home);
    return own.id.empty() && home != fits.end() && std::ranges::any_of(fits, [&](const auto& fit) {
             return fit.first != home->first && !is_outweighed(clusters_[fit.first], clusters_[home->first]);
           });
  }

  /// The entries that share their work with others.
  Members joined() const {
    Members members;
    for (const Cluster& cluster : clusters_) {
      if (cluster.members.size() > 1) std::ranges::copy(cluster.members, std::back_inserter(members));
    }
    return members;
  }

  std::size_t size() const { return clusters_.size(); }

  std::vector<Cluster> take() && {
    std::erase_if(clusters_, [](const Cluster& cluster) { return cluster.members.empty(); });
    for (Cluster& cluster : clusters_) put_in_order(cluster);
    return std::move(clusters_);
  }

 private:
  static bool is_copy(const Member& member, const Cluster& cluster) {
    const Entry& first = cluster.members.front()->entry;
    return member.entry.source == first.source && member.entry.record == first.record;
  }

  /// The clusters that share a key with the only entry of `own`, each with its member that has the key.
  std::vector<std::pair<std::size_t, const Member*>> rivals_of(const Cluster& own) {
    const Member& member = *own.members.front();
    const int year = member.entry.record.year;
    std::vector<std::pair<std::size_t, const Member*>> rivals;
    for (const Key key : member.keys) {
      // Entries with dblp keys are added first. Two of them merge only if their keys are equal, so check only
      // ids.
      if (!own.id.empty() && kind_of(key) != KeyKind::Id) continue;
      const auto& holders = holders_[key];
      const std::size_t most =
          rivals.size() +
          (kind_of(key) == KeyKind::Identifier ? max_rivals_per_identifier : max_rivals_per_key);
      for (std::size_t step = 0; step < std::min(holders.size(), max_steps_per_key) && rivals.size() < most;
           ++step) {
        auto [place, holder] = holders[holders.size() - 1 - step];
        const int other_year = holder->entry.record.year;
        if (kind_of(key) == KeyKind::Title && year != 0 && other_year != 0 && std::abs(year - other_year) > 2)
          continue;
        while (joined_to_[place] != place) place = joined_to_[place];
        rivals.emplace_back(place, holder);
      }
    }
    return rivals;
  }

  /// The highest confidence among the pairs of entries of two clusters, or nothing if any pair conflicts.
  std::optional<double> sureness_of_fields(const Cluster& a, const Cluster& b) const {
    if (have_other_dblp_keys(a, b)) return std::nullopt;
    double best = 0;
    for (const Member* ours : compared(a)) {
      for (const Member* theirs : compared(b)) {
        const auto sure = sureness_by_fields(ours->description, theirs->description,
                                             circumstances_of(*ours, *theirs), venue_names_);
        if (!sure) return std::nullopt;
        best = std::max(best, *sure);
      }
    }
    return best;
  }

  /// The clusters that describe the same work as the only entry of `own`, each with the confidence of that
  /// match.
  std::map<std::size_t, double> places_that_fit(const Cluster& own) {
    const Description& ours = own.members.front()->description;
    std::map<std::size_t, double> sureness;
    for (const auto& [place, holder] : rivals_of(own)) {
      const auto [sure, is_new] = sureness.try_emplace(place, 0);
      sure->second = std::max(sure->second, sureness_by_identifier(ours, holder->description));
      if (is_new && sure->second == 0) sure->second = sureness_of_fields(own, clusters_[place]).value_or(0);
    }
    std::erase_if(sureness, [](const auto& fit) { return fit.second <= 0; });
    return sureness;
  }

  /// The indexes of the clusters that `own` joins, the most confident first.
  std::vector<std::size_t> same_works(const Cluster& own) {
    auto sureness = places_that_fit(own);
    std::vector<std::size_t> places;
    for (auto& [place, sure] : sureness) {
      places.push_back(place);
      // If two works have the same identifier, the other fields break the tie.
      if (sureness.size() > 1 && sure >= sure_by_identifier)
        sure += sureness_of_fields(own, clusters_[place]).value_or(0) / 100;
    }
    if (places.size() < 2) return places;
    std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) {
      return std::pair(sureness[place], clusters_[place].members.size());
    });

    const std::size_t best = places.front();
    const auto fit = [&](std::size_t a, std::size_t b) {
      return a == b || sureness_of_fields(clusters_[a], clusters_[b]).has_value();
    };
    const auto is_equal_rival = [&](std::size_t place) {
      if (sureness[place] != sureness[best] || is_outweighed(clusters_[place], clusters_[best])) return false;
      return sureness[best] < sure_as_copy ? !fit(best, place)
                                           : have_other_dblp_keys(clusters_[best], clusters_[place]);
    };
    if (std::ranges::any_of(places, is_equal_rival)) return {};
    // A vague entry must not join two different works into one.
    const bool are_few = places.size() <= max_entries_compared;
    std::vector<std::size_t> same = {best};
    for (const std::size_t place : std::span(places).subspan(1)) {
      if (sureness[place] >= sure_by_identifier
              ? agree_on_title(clusters_[place], clusters_[best])
              : are_few && std::ranges::all_of(places, [&](std::size_t other) { return fit(place, other); }))
        same.push_back(place);
    }
    return same;
  }

  static bool agree_on_title(const Cluster& a, const Cluster& b) {
    const Fit fit = compare_entry_titles(a.members.front()->description, b.members.front()->description);
    return fit != Fit::Similar && fit != Fit::Different;
  }

  const VenueNames& venue_names_;
  std::vector<Cluster> clusters_;
  // By cluster: its own index, or that of the cluster that it was merged into.
  std::vector<std::size_t> joined_to_;
  std::unordered_map<Key, std::vector<std::pair<std::size_t, const Member*>>> holders_;
};

}  // namespace

bool have_other_dblp_keys(const Cluster& a, const Cluster& b) {
  return !a.id.empty() && !b.id.empty() && a.id != b.id;
}

void put_in_order(Cluster& cluster) {
  std::ranges::sort(cluster.members, {}, &Member::rank);
  put_newest_last(cluster.members);
}

std::vector<Cluster> cluster_entries(Members members, const VenueNames& venue_names) {
  // Sort the entries by content, so that the order of their files does not affect the result.
  std::ranges::sort(members, {}, [](const Member* member) {
    const Record& record = member->entry.record;
    return std::tuple_cat(std::tuple(dblp_key(record).empty(), record.title.empty(), record.year == 0,
                                     record.doi.empty(), record.venue.empty(), record.pages.empty()),
                          std::tie(member->description.letters, record.year, record.doi, record.venue,
                                   record.volume, record.pages, member->claim),
                          member->rank());
  });
  const auto clustered = [&] {
    Clusterer clusterer(venue_names);
    for (Member* member : members) clusterer.add(*member);
    return clusterer;
  };
  Clusterer first = clustered();
  Members ambiguous = first.size() > 1 ? first.joined() : Members();
  std::erase_if(ambiguous, [&](Member* member) { return !first.is_ambiguous(*member); });
  if (ambiguous.empty()) return std::move(first).take();
  // Cluster again with the ambiguous entries last, so that each sees all the works that it might belong to.
  std::ranges::sort(ambiguous);
  std::stable_partition(members.begin(), members.end(),
                        [&](Member* member) { return !std::ranges::binary_search(ambiguous, member); });
  return clustered().take();
}

}  // namespace citedex
