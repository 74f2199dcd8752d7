#include "indexer/links/people/identity.h"

#include "analysis/names/person_name.h"
#include "analysis/text/accents.h"
#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"

namespace citedex {
namespace {

// Too many people share a name like "W. Tarn" for one ORCID to apply to all its bylines.
bool starts_with_initial(std::string_view name) {
  return name.find_first_of(". ") <= 1 || name.find('.') == 2;
}

}  // namespace

Identity Identities::of_name(std::string_view name, std::string_view homonym) {
  return hash_text(name, homonym.empty() ? 0 : hash_text(homonym));
}

Identity Identities::of_bare_name(std::string_view name, std::string_view homonym) {
  return is_ascii(name) ? of_name(name, homonym) : of_name(without_accents(name), homonym);
}

bool Identities::is_unclaimed(const NameLabel& label) const {
  return label.homonym.empty() && !claims_.contains(of_name(label.name, ""));
}

Identity Identities::of_orcid(std::string_view orcid) { return hash_text(orcid, 1); }

Identity Identities::of_pid(std::string_view pid) { return hash_text(pid, 2); }

void Identities::note(const PersonEntry& entry) {
  const Identity pid = of_pid(entry.pid);
  if (!entry.redirect.empty()) redirects_[pid] = of_pid(entry.redirect);
  if (entry.is_disambiguation) disambiguation_pids_.insert(pid);
  for (std::string_view name : entry.names) {
    const auto homonym = take_homonym_number(name);
    claims_[of_name(name, homonym)].listed_pid.add(pid);
  }
  if (entry.is_disambiguation || !entry.orcids.empty()) closed_pids_.insert(pid);
  if (entry.is_disambiguation) return;
  for (const auto& orcid : entry.orcids) {
    orcid_owners_[of_orcid(orcid)].add(pid);
    listed_orcids_.insert(of_orcid(orcid));
  }
}

void Identities::note(const NameLabel& label) {
  if (label.pid.empty() && label.orcid.empty()) return;
  Claims& claims = claims_[of_name(label.name, label.homonym)];
  if (!label.pid.empty()) claims.signed_pid.add(surviving(of_pid(label.pid)));
  if (!label.orcid.empty()) claims.orcid.add(of_orcid(label.orcid));
}

void Identities::note_owner(const NameLabel& label) {
  if (label.orcid.empty() || listed_orcids_.contains(of_orcid(label.orcid))) return;
  if (!label.pid.empty() || !label.homonym.empty())
    return orcid_owners_[of_orcid(label.orcid)].add(of(label));
  const Claims claims = claims_on(of_name(label.name, ""));
  if (!claims.pid().is_set()) return;
  const Identity pid = claims.pid().value_or(0);
  if (label.is_harvested ? !disambiguation_pids_.contains(pid)
                         : claims.orcid.is_set() && !closed_pids_.contains(pid))
    orcid_owners_[of_orcid(label.orcid)].add(pid);
}

Identities::Claims Identities::claims_on(Identity name) const {
  const auto found = claims_.find(name);
  return found == claims_.end() ? Claims() : found->second;
}

Identity Identities::surviving(Identity pid) const {
  for (int step = 0; step < max_redirects; ++step) {
    const auto next = redirects_.find(pid);
    if (next == redirects_.end()) break;
    pid = next->second;
  }
  return pid;
}

Identity Identities::owner_of(Identity orcid) const {
  const auto found = orcid_owners_.find(orcid);
  return found == orcid_owners_.end() ? orcid : found->second.value_or(orcid);
}

Identity Identities::of(const NameLabel& label) const {
  if (!label.pid.empty()) return surviving(of_pid(label.pid));
  const Identity name = of_name(label.name, label.homonym);
  const Claims claims = claims_on(name);
  // In dblp's own records, trust the name over the ORCID: dblp's curators check names, but not harvested
  // ORCIDs.
  if (label.is_harvested && claims.pid().is_set()) return claims.pid().value_or(name);
  if (!label.orcid.empty() && label.homonym.empty()) return owner_of(of_orcid(label.orcid));
  if (!claims.pid().is_unset() || !label.homonym.empty()) return claims.pid().value_or(name);
  // Sources give a person's ORCID on only some papers, so a name without one joins the name's only ORCID. It
  // does not if a pid or a homonym number owns that ORCID, since the bare name also covers namesakes.
  const Identity orcid = claims.orcid.value_or(name);
  return !starts_with_initial(label.name) && owner_of(orcid) == orcid ? orcid : name;
}

}  // namespace citedex
