#include "indexer/merging/foreign_dois.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "corpus/comparison/comparers.h"
#include "corpus/comparison/sameness.h"

namespace citedex {
namespace {

/// Also drops any id that was derived from the DOI.
void drop_doi(Member& member) {
  const std::string doi = std::exchange(member.entry.record.doi, {});
  const auto is_made_of_it = [&](const std::string& id) { return id == doi || without_suffix(id) == doi; };
  if (is_made_of_it(member.held_id)) member.held_id.clear();
  std::erase_if(member.entry.former_ids, is_made_of_it);
  std::erase(member.description.identifiers, "doi:" + doi);
  member.claim = natural_id(member.entry.record);
  member.keys = keys_of(member.entry.record);
  member.is_altered = true;
}

}  // namespace

void drop_foreign_dois(const Members& members) {
  std::unordered_map<std::string, Members> owners;
  Members papers;
  for (Member* member : members) {
    const Record& record = member->entry.record;
    if (!record.extracted || record.doi.empty()) continue;
    papers.push_back(member);
    owners.try_emplace("doi:" + record.doi);
  }
  if (papers.empty()) return;
  for (Member* member : members) {
    for (const std::string& identifier : member->description.identifiers) {
      if (const auto found = owners.find(identifier);
          found != owners.end() && !member->entry.record.extracted)
        found->second.push_back(member);
    }
  }
  for (Member* paper : papers) {
    const Record& record = paper->entry.record;
    const auto is_same_work = [&](const Member* owner) {
      return sureness_by_identifier(paper->description, owner->description) > 0 &&
             compare_types(record, owner->entry.record) != Fit::Different;
    };
    const Members& known = owners.at("doi:" + record.doi);
    if (!known.empty() && std::ranges::none_of(known, is_same_work)) drop_doi(*paper);
  }
}

}  // namespace citedex
