// Which names are one person. Nothing here guesses: only a pid, an ORCID, a person entry or the very same
// name (with the same homonym number) joins two bylines. lost_accents.h has the one exception.
#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <cstdint>

#include "indexer/store/records/labels.h"
#include "indexer/store/records/work.h"

namespace citedex {

/// Equal for the names of one person.
using Identity = std::uint64_t;

/// Collects identities, and has a value only if exactly one distinct identity was added.
class SoleIdentity {
 public:
  void add(Identity identity) { value_ = value_ == none || value_ == identity ? identity : several; }
  bool is_unset() const { return value_ == none; }
  bool is_set() const { return value_ > several; }
  Identity value_or(Identity other) const { return is_set() ? value_ : other; }

 private:
  static constexpr Identity none = 0;
  static constexpr Identity several = 1;
  Identity value_ = none;
};

/// Resolves names to identities. Call note() with the current entry of each pid, then note() with every live
/// name, then note_owner() with those names, and only then of(). The order within each step does not matter.
class Identities {
 public:
  void note(const PersonEntry& entry);
  void note(const NameLabel& label);
  void note_owner(const NameLabel& label);

  Identity of(const NameLabel& label) const;
  /// Whether no pid, ORCID, homonym number or person entry is tied to this name.
  bool is_unclaimed(const NameLabel& label) const;
  static Identity of_name(std::string_view name, std::string_view homonym);
  /// Equal for names that differ only in accents.
  static Identity of_bare_name(std::string_view name, std::string_view homonym);
  static Identity of_pid(std::string_view pid);
  static Identity of_orcid(std::string_view orcid);

 private:
  struct Claims {
    SoleIdentity listed_pid;  ///< From the person entries that list the name.
    SoleIdentity signed_pid;  ///< From the bylines that have the name.
    SoleIdentity orcid;

    const SoleIdentity& pid() const { return listed_pid.is_unset() ? signed_pid : listed_pid; }
  };

  Claims claims_on(Identity name) const;
  Identity surviving(Identity pid) const;
  Identity owner_of(Identity orcid) const;

  tsl::robin_map<Identity, Claims> claims_;
  tsl::robin_map<Identity, SoleIdentity> orcid_owners_;
  /// The pids that get no further ORCID through a shared name: they already have one, or are disambiguation
  /// pages.
  tsl::robin_set<Identity> closed_pids_;
  tsl::robin_set<Identity> listed_orcids_;
  tsl::robin_set<Identity> disambiguation_pids_;
  tsl::robin_map<Identity, Identity> redirects_;
};

}  // namespace citedex
