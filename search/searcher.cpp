#include "search/searcher.h"

#include "indexer/schema/find_work.h"
#include "indexer/schema/xapian_errors.h"
#include "search/answer.h"
#include "search/people/person.h"
#include "search/profiles.h"

namespace citedex {

Searcher::Searcher(const std::filesystem::path& folder) : Searcher(Generation::open(folder)) {}
Searcher::Searcher(std::shared_ptr<const Generation> generation)
    : workspace_(std::make_unique<Workspace>(std::move(generation))) {}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

Reply Searcher::search(const Request& request) {
  return with_xapian([&] { return answer(*workspace_, request); });
}

Candidates<PersonProfile> Searcher::authors(const Request& request) {
  return profile_people(*workspace_, request);
}

Candidates<VenueProfile> Searcher::venues(const Request& request) {
  return profile_venues(*workspace_, request);
}

DocId Searcher::find(std::string_view id) { return find_work(workspace_->generation(), id); }

Record Searcher::record(DocId doc) {
  Work work = workspace_->work(doc);
  for (Entry& entry : work.entries) {
    // A record that was exported and read again still names the files that it first came from.
    if (entry.record.sources.empty()) entry.record.sources.push_back(summary().sources.at(entry.source).path);
  }
  Record record = merged_record(std::move(work));
  const Place place = workspace_->segments().place(&Extent::works, doc);
  auto names = place.segment->credits[place.local];
  for_each_credited(record, [&](Contributor& contributor) {
    if (names.empty()) return;
    contributor.id = public_id(workspace_->generation(),
                               workspace_->links().name_people[place.segment.base.names + names.front()]);
    names = names.subspan(1);
  });
  return record;
}

const IndexSummary& Searcher::summary() const { return workspace_->generation().manifest().summary; }

}  // namespace citedex
