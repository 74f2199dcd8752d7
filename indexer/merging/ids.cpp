#include "indexer/merging/ids.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

auto rows_of(const std::set<RetiredId>& retired, const std::string& id) {
  const Key key = make_key(KeyKind::Id, id);
  return std::pair(retired.lower_bound({key, 0}), retired.upper_bound({key, UINT64_MAX}));
}

/// The member's current id, and then its former ids.
std::vector<std::string> ids_of(const Member& member) {
  std::vector<std::string> ids = member.entry.former_ids;
  if (!member.held_id.empty()) ids.insert(ids.begin(), member.held_id);
  return ids;
}

}  // namespace

void IdGiver::name(std::vector<Cluster>& clusters, const Members& departed) {
  std::ranges::sort(clusters, {}, [](const Cluster& cluster) {
    return std::pair(cluster.id.empty(), cluster.members.front()->rank());
  });
  given_.clear();
  for (Cluster& cluster : clusters) {
    if (!cluster.id.empty() && !given_.insert(cluster.id).second) cluster.id.clear();
  }
  for (Cluster& cluster : clusters) keep_ids(cluster);
  for (const Member* member : departed) retire_ids(*member);
  give_new_ids(clusters);
  for (const Cluster& cluster : clusters) finish(cluster);
}

// If a work was split, the first part keeps the ids that several parts hold.
void IdGiver::keep_ids(Cluster& cluster) {
  const auto is_anothers = [&](const std::string& id) { return !given_.insert(id).second; };
  std::string former;
  for (Member* member : cluster.members) {
    if (!member->held_id.empty() && is_anothers(member->held_id)) member->held_id.clear();
    member->is_altered |= std::erase_if(member->entry.former_ids, is_anothers) != 0;
    if (cluster.id.empty() && member->claims(member->held_id)) cluster.id = member->held_id;
    for (const std::string& id : member->entry.former_ids) {
      if (former.empty() && member->claims(id)) former = id;
    }
  }
  if (cluster.id.empty()) cluster.id = former;
}

void IdGiver::retire_ids(const Member& member) {
  for (const std::string& id : ids_of(member)) {
    // An identifier such as a DOI needs no retiring, since it cannot come to mean another work.
    if (given_.contains(id) || parse_identifier(id)) continue;
    for (const auto fingerprint : fingerprints_of(member.entry.record))
      retired_.insert({make_key(KeyKind::Id, id), fingerprint});
  }
}

bool IdGiver::has_had(const Member& member, const std::string& id) const {
  const Key key = make_key(KeyKind::Id, id);
  return std::ranges::any_of(fingerprints_of(member.entry.record), [&](auto fingerprint) {
    return retired_.contains({key, fingerprint});
  });
}

// Gives a returning entry its retired id back, as a former id of the work that it joins. Only hashes of
// retired ids are stored, so the entry's key is tried with each suffix that has been assigned.
void IdGiver::give_ids_back(Member& member) {
  constexpr unsigned last_suffix = 100;
  for (unsigned suffix = 1; suffix <= last_suffix && !retired_.empty(); ++suffix) {
    const std::string id = suffix == 1 ? member.claim : fmt::format("{}-{}", member.claim, suffix);
    const auto [first, end] = rows_of(retired_, id);
    const bool is_in_use = given_.contains(id) || is_taken_(id);
    if (first == end && !is_in_use) return;
    if (is_in_use || !has_had(member, id)) continue;
    retired_.erase(first, end);
    given_.insert(id);
    member.entry.former_ids.push_back(id);
    member.is_altered = true;
    return;
  }
}

bool IdGiver::take(const std::string& id, const Cluster& cluster) {
  if (given_.contains(id) || is_taken_(id)) return false;
  const auto [first, end] = rows_of(retired_, id);
  const auto has_returned = [&](const Member* member) { return has_had(*member, id); };
  return (first == end || std::ranges::any_of(cluster.members, has_returned)) && given_.insert(id).second;
}

void IdGiver::give_new_ids(std::vector<Cluster>& clusters) {
  std::unordered_map<std::string, unsigned> next_suffix;
  std::vector<Cluster*> latecomers;
  const auto add_suffixes = [&] {
    for (Cluster* cluster : std::exchange(latecomers, {})) {
      const std::string wanted = cluster->id;
      unsigned& suffix = next_suffix.try_emplace(wanted, 2).first->second;
      do cluster->id = fmt::format("{}-{}", wanted, suffix++);
      while (!take(cluster->id, *cluster));
    }
  };
  // Suffixes are assigned after each file. So a file's own key "a-2" wins over a second "a" in that file, but
  // not over a second "a" in an earlier file.
  std::uint32_t source = no_number;
  for (Cluster& cluster : clusters) {
    if (!cluster.id.empty()) continue;
    const Member& first = *cluster.members.front();
    if (std::exchange(source, first.entry.source) != first.entry.source) add_suffixes();
    cluster.id = first.claim;
    if (!take(cluster.id, cluster)) latecomers.push_back(&cluster);
  }
  add_suffixes();
}

void IdGiver::finish(const Cluster& cluster) {
  const auto [first, end] = rows_of(retired_, cluster.id);
  retired_.erase(first, end);
  for (Member* member : cluster.members) {
    give_ids_back(*member);
    std::vector<std::string> former = ids_of(*member);
    std::erase(former, cluster.id);
    member->is_altered |= std::exchange(member->entry.former_ids, former) != former;
  }
}

}  // namespace citedex
