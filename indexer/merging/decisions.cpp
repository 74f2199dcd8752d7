#include "indexer/merging/decisions.h"

#include <algorithm>

#include "analysis/text/sorted.h"
#include "corpus/comparison/sameness.h"
#include "corpus/record/identifiers.h"
#include "indexer/merging/clustering.h"

namespace citedex {
namespace {

/// Splits and joins the clusters of one neighbourhood.
class Regrouper {
 public:
  Regrouper(const Members& members, std::span<const Decision> decisions)
      : different_(decisions, Decided::Different) {
    for (const Member* member : members) marks_.emplace(member, mark_of(member->entry));
  }

  /// Splits a cluster by the "different" rulings. An entry with no ruling joins the part that it resembles
  /// most.
  void part(const Cluster& cluster) {
    if (!are_ruled_apart(cluster.members, cluster.members)) return parts_.push_back(cluster);
    Members members = cluster.members;
    std::stable_partition(members.begin(), members.end(),
                          [&](Member* member) { return are_ruled_apart({member}, cluster.members); });
    const std::size_t first = parts_.size();
    for (Member* member : members) {
      Cluster own{{member}, std::string(dblp_key(member->entry.record))};
      Cluster* home = nullptr;
      for (Cluster& part : std::span(parts_).subspan(first)) {
        if (may_join(own, part) && (home == nullptr || likeness(*member, part) > likeness(*member, *home)))
          home = &part;
      }
      if (home != nullptr) {
        move_into(*home, own);
      } else {
        parts_.push_back(std::move(own));
      }
    }
  }

  void join(const Decision& same) {
    Cluster* one = holder_of(same.one);
    Cluster* other = holder_of(same.other);
    if (one != nullptr && other != nullptr && one != other && may_join(*one, *other)) move_into(*one, *other);
  }

  std::vector<Cluster> take() && {
    std::erase_if(parts_, [](const Cluster& part) { return part.members.empty(); });
    return std::move(parts_);
  }

 private:
  static double likeness(const Member& member, const Cluster& part) {
    const Description& theirs = part.members.front()->description;
    return sureness_by_identifier(member.description, theirs) +
           sureness_by_fields(member.description, theirs, {}).value_or(0);
  }

  static void move_into(Cluster& home, Cluster& other) {
    std::ranges::move(std::exchange(other.members, {}), std::back_inserter(home.members));
    if (home.id.empty()) home.id = other.id;
    put_in_order(home);
  }

  bool are_ruled_apart(const Members& ours, const Members& theirs) const {
    return std::ranges::any_of(ours, [&](const Member* a) {
      return std::ranges::any_of(theirs,
                                 [&](const Member* b) { return different_.has(marks_.at(a), marks_.at(b)); });
    });
  }

  bool may_join(const Cluster& a, const Cluster& b) const {
    return !have_other_dblp_keys(a, b) && !are_ruled_apart(a.members, b.members);
  }

  Cluster* holder_of(EntryMark mark) {
    const auto found = std::ranges::find_if(parts_, [&](const Cluster& part) {
      return std::ranges::any_of(part.members, [&](const Member* one) { return marks_.at(one) == mark; });
    });
    return found == parts_.end() ? nullptr : &*found;
  }

  RuledPairs different_;
  std::map<const Member*, EntryMark> marks_;
  std::vector<Cluster> parts_;
};

}  // namespace

Overruler::Overruler(std::vector<Decision>& decisions) : decisions_(decisions) {
  for (std::size_t place = 0; place < decisions.size(); ++place) {
    places_.emplace(decisions[place].one, place);
    places_.emplace(decisions[place].other, place);
  }
}

std::vector<std::size_t> Overruler::places_for(const Members& members) const {
  std::vector<std::size_t> places;
  for (const Member* member : members) {
    for (auto [next, end] = places_.equal_range(mark_of(member->entry)); next != end; ++next)
      places.push_back(next->second);
  }
  sort_uniquely(places);
  return places;
}

void Overruler::follow_edits(const Members& members) {
  if (decisions_.empty()) return;
  std::set<EntryMark> present;
  for (const Member* member : members) present.insert(mark_of(member->entry));
  for (const Member* member : members) {
    if (member->former == nullptr) continue;
    const EntryMark old = mark_of(member->former->entry);
    const EntryMark now = mark_of(member->entry);
    // If an unedited copy of the entry remains, that copy keeps the decisions.
    if (present.contains(old)) continue;
    while (auto node = places_.extract(old)) {
      Decision& decision = decisions_[node.mapped()];
      (decision.one == old ? decision.one : decision.other) = now;
      places_.emplace(now, node.mapped());
    }
  }
}

void Overruler::overrule(std::vector<Cluster>& clusters) const {
  if (decisions_.empty()) return;
  Members members;
  for (const Cluster& cluster : clusters) std::ranges::copy(cluster.members, std::back_inserter(members));
  std::vector<Decision> decisions;
  for (const std::size_t place : places_for(members)) {
    // Edits can make two entries identical, and a decision between them then cannot apply.
    if (decisions_[place].one != decisions_[place].other) decisions.push_back(decisions_[place]);
  }
  if (decisions.empty()) return;
  Regrouper regrouper(members, decisions);
  for (const Cluster& cluster : clusters) regrouper.part(cluster);
  for (const Decision& decision : decisions) {
    if (decision.ruling == Decided::Same) regrouper.join(decision);
  }
  clusters = std::move(regrouper).take();
}

}  // namespace citedex
