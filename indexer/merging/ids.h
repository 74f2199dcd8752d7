// Ids are stable: a work keeps its id, is still found by its former ids, and none of these ever goes to
// another work.
#pragma once

#include <set>
#include <unordered_set>

#include "indexer/merging/member.h"

namespace citedex {

/// Assigns ids to works, one neighbourhood at a time.
class IdGiver {
 public:
  /// `is_taken` tells whether a work outside the current neighbourhood has an id.
  IdGiver(const std::vector<RetiredId>& retired, std::function<bool(const std::string&)> is_taken)
      : retired_(retired.begin(), retired.end()), is_taken_(std::move(is_taken)) {}

  /// A work gets its dblp key, else the id that it already has, else its first entry's natural id, with a
  /// suffix if that is taken. Ids that only `departed` entries held are retired.
  void name(std::vector<Cluster>& clusters, const Members& departed);

  std::vector<RetiredId> retired() const { return {retired_.begin(), retired_.end()}; }

 private:
  void keep_ids(Cluster& cluster);
  void retire_ids(const Member& member);
  bool take(const std::string& id, const Cluster& cluster);
  void give_ids_back(Member& member);
  bool has_had(const Member& member, const std::string& id) const;
  void give_new_ids(std::vector<Cluster>& clusters);
  void finish(const Cluster& cluster);

  std::set<RetiredId> retired_;
  std::function<bool(const std::string&)> is_taken_;
  std::unordered_set<std::string> given_;  // The ids assigned in the current neighbourhood.
};

}  // namespace citedex
