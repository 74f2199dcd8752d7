#include "search/searcher.h"

#include <unordered_map>

#include "analysis/text/join.h"
#include "corpus/record/identifiers.h"
#include "indexer/store/find_work.h"
#include "indexer/store/io/xapian_errors.h"
#include "indexer/store/tables/sources.h"
#include "indexer/store/values.h"
#include "search/answers/answer.h"
#include "search/answers/profiles.h"
#include "search/answers/scope.h"
#include "search/answers/unresolved.h"
#include "search/facets/count_table.h"
#include "search/lookup/citations.h"
#include "search/lookup/venue_lookup.h"
#include "search/native/native_engine.h"
#include "search/people/name_lookup.h"
#include "search/people/person_list.h"
#include "search/private_fields.h"
#include "search/reviewers/reviewers.h"
#include "search/topics/topic_search.h"
#include "search/xapian/xapian_engine.h"

namespace citedex {

Searcher::Searcher(const std::filesystem::path& folder) : Searcher(Generation::open(folder)) {}
Searcher::Searcher(std::shared_ptr<const Generation> generation)
    : generation_(std::move(generation)),
      facets_(std::make_unique<FacetCounter>(*generation_)),
      borrowed_(std::make_unique<Work>()) {
  engine_ = std::make_unique<NativeEngine>(*generation_, *facets_);
  if (summary().shards != 0) engine_ = make_xapian_engine(std::move(engine_), *facets_);
}

Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

// The table is made from the hits of the same search, so that each count equals the list behind it.
Reply Searcher::count(const Request& request, const std::function<Reply(const Request&)>& list) {
  Request listing = request;
  listing.only_count = listing.explain = false;
  listing.count_by.clear();
  listing.offset = 0;
  listing.limit = request.count_by.empty() ? 1 : 0;
  Reply reply = list(listing);
  if (!request.count_by.empty()) reply.table = count_table(*generation_, reply, request);
  reply.hits = {};
  return reply;
}

Reply Searcher::search(const Request& request) {
  if (!request.lists_hits()) return count(request, [&](const Request& listing) { return search(listing); });
  const Scope scope(*generation_, request);
  Reply reply = with_xapian([&] { return answer(*engine_, scope.request()); });
  scope.describe(reply);
  if (request.offset == 0 && reply.corrected.empty())
    reply.profiles = people_called(*generation_, request.query);
  return reply;
}

Candidates<PersonProfile> Searcher::authors(const Request& request) {
  return profile_people(*engine_, *facets_, request);
}

Candidates<VenueProfile> Searcher::venues(const Request& request) {
  return profile_venues(*engine_, *facets_, request);
}

std::vector<PersonProfile> Searcher::identify_authors(std::string_view name, std::size_t limit) const {
  return people_named(*generation_, name, limit);
}

std::vector<VenueProfile> Searcher::identify_venues(std::string_view name, std::size_t limit) const {
  return venues_named(*generation_, name, limit);
}

std::vector<ListLine> Searcher::identify_listed(std::span<const ListedPerson> list) const {
  std::vector<ListLine> lines;
  for (const ListedPerson& listed : list)
    lines.push_back(describe_listed(*generation_, listed, match_listed(*generation_, listed)));
  return lines;
}

Reply Searcher::follow(Field direction, const std::vector<std::string>& ids, Request request) {
  std::vector<DocId> seeds;
  std::vector<std::string> own_ids;
  for (const std::string& id : ids) {
    const DocId doc = find(id);
    if (std::ranges::count(seeds, doc) != 0) continue;
    seeds.push_back(doc);
    own_ids.push_back(engine_->work(doc).id);
  }
  if (direction == Field::Related && request.topic) return related({seeds}, request);
  const bool is_whole_list = request.filters.empty() && !request.main && request.people.empty() &&
                             !request.only_new && trim(request.query).empty();
  request.tree = Query::branch(Query::Kind::And,
                               {std::move(request.tree), Query::value(direction, join(own_ids, "\n"))});
  Reply reply = direction == Field::Related ? related_by_graph(seeds, request) : search(request);
  if (direction == Field::CitedBy && is_whole_list) describe_references(*engine_, seeds, reply);
  if (seeds.size() == 1) return reply;
  const Matches tied = works_tied_to(*generation_, direction, seeds);
  for (Hit& hit : reply.hits) hit.seeds = score_among(tied, hit.doc).value_or(0) / seed_score(seeds.size());
  reply.seeds = std::move(own_ids);
  return reply;
}

Overview Searcher::overview(const Request& request) {
  const Scope scope(*generation_, request);
  Overview overview = with_xapian([&] { return overview_of(*engine_, scope.request()); });
  scope.describe(overview.search);
  return overview;
}

Reply Searcher::related_by_graph(std::span<const DocId> seeds, const Request& request) {
  if (request.sort != Sort::Relevance || seeds.size() == 1 || !request.lists_hits()) return search(request);
  Request whole = request;
  whole.limit = whole.offset = 0;
  whole.explain = false;
  Reply reply = search(whole);
  reply.hits = with_xapian([&] { return page_of_related(*engine_, seeds, reply.hits, request); });
  return reply;
}

Reply Searcher::related(const Reading& reading, const Request& request) {
  if (!request.lists_hits())
    return count(request, [&](const Request& listing) { return related(reading, listing); });
  const Scope scope(*generation_, request);
  Reply reply = with_xapian(
      [&] { return search_related(*engine_, reading, conditions_of(*engine_, scope.request()), request); });
  scope.describe(reply);
  return reply;
}

bool Searcher::has(std::string_view id) const { return !works_identified_by(*generation_, id).empty(); }

bool Searcher::is_id(std::string_view text) const {
  if (text.starts_with("id:") || parse_identifier(text)) return true;
  if (!has(text)) return false;
  // A key such as "graph" or "2020" is likelier meant as the word that it also is.
  const bool is_plain = std::ranges::all_of(text, is_alpha) || is_number(text);
  return !is_plain || std::ranges::none_of(generation_->segments(), [&](const PlacedSegment& segment) {
    return segment->find_word(lower_ascii(text)).has_value();
  });
}

std::vector<std::pair<std::size_t, std::size_t>> Searcher::citations_among(std::span<const Hit> hits) {
  const GlobalTables& globals = engine_->globals();
  // A preprint stands for its publication only if that is not among the hits.
  std::unordered_map<DocId, std::size_t> places;
  for (std::size_t place = 0; place < hits.size(); ++place) {
    const DocId work = main_version(globals, hits[place].doc);
    if (work == hits[place].doc || !places.contains(work)) places[work] = place;
  }
  std::vector<std::pair<std::size_t, std::size_t>> citations;
  for (const auto& [work, place] : places) {
    for (const DocId cited : works_cited_by(globals, work)) {
      if (const auto found = places.find(cited); found != places.end())
        citations.emplace_back(place, found->second);
    }
  }
  std::ranges::sort(citations);
  return citations;
}

CheckedEntry Searcher::check(const GivenReference& given) {
  return with_xapian([&] {
    if (!holds_catalogue_) holds_catalogue_ = holds_catalogue(*engine_);
    return check_reference(*engine_, given, *holds_catalogue_);
  });
}

DocId Searcher::find(std::string_view id) { return find_work(*generation_, id); }

Record Searcher::record(DocId doc, Purpose purpose) {
  Work work;
  return std::move(fetch(doc, purpose, References::Needed, work));
}

Record& Searcher::borrowed_record(DocId doc) {
  return fetch(doc, Purpose::Reading, References::Needed, *borrowed_);
}

Record& Searcher::listed_record(DocId doc) {
  return fetch(doc, Purpose::Reading, References::Unneeded, *borrowed_);
}

void Searcher::verify_for_export(std::size_t records) const { generation_->verify_for_export(records); }

// Each pass reads the memory that the pass before has prefetched.
void Searcher::prefetch(std::span<const Hit> hits) {
  std::array<DocId, fetched_together> buffer{};
  std::ranges::transform(hits, buffer.begin(), &Hit::doc);
  const auto docs = std::span(buffer).first(hits.size());
  const GlobalTables& globals = engine_->globals();
  engine_->prefetch_works(docs);
  for (const DocId doc : docs) {
    const auto [segment, work] = engine_->segments().place(&Extent::works, doc);
    for (const auto name : segment->credits[work]) globals.name_people.prefetch(segment.base.names + name);
    if (const auto label = segment.venue_label(segment->rows[work]); label != no_number)
      globals.label_links.prefetch(label);
    globals.citation_counts.prefetch_start(doc);
  }
  for (const DocId doc : docs) {
    if (const auto venue = first_venue(*generation_, doc)) globals.venues.prefetch_items(*venue);
  }
}

Record& Searcher::fetch(DocId doc, Purpose purpose, References references, Work& work) {
  engine_->read(doc, references, work);
  if (purpose == Purpose::Correcting) keep_best_entries(*engine_, work);
  const bool is_public = generation_->audience() == Audience::Public;
  for (Entry& entry : work.entries) {
    const SourceSummary& source = summary().sources.at(entry.source);
    // A record that was exported and read again still names the files that it first came from.
    if (entry.record.sources.empty()) entry.record.sources.push_back(source.path);
    if (!is_public && purpose == Purpose::Reading) continue;
    const std::string format = entry.is_dblp_xml ? "dblp-xml" : sure_format(source);
    if (is_public) keep_public_fields(entry.record, format);
    if (purpose != Purpose::Reading) keep_citable_fields(entry.record, format);
  }
  if (work.entries.size() == 1) {
    work.entries.front().record.id.swap(work.id);
  } else {
    Record merged = merged_record(std::exchange(work, {}));
    work.entries.emplace_back().record = std::move(merged);
  }
  Record& record = work.entries.front().record;
  add_derived_fields(doc, record);
  return record;
}

void Searcher::add_derived_fields(DocId doc, Record& record) {
  const Place place = engine_->segments().place(&Extent::works, doc);
  auto names = place.segment->credits[place.local];
  for_each_credited(record, [&](Contributor& contributor) {
    if (names.empty()) return;
    const PersonId person = engine_->globals().name_people[place.segment.base.names + names.front()];
    assign_public_id(contributor.id, *generation_, person);
    names = names.subspan(1);
  });
  const Row& row = place.segment->rows[place.local];
  record.track = name_of(track_of(engine_->globals(), place.segment, row));
  if (const auto venue = first_venue(*generation_, doc)) {
    Count named = venue_count(*generation_, *venue);
    record.venue_name = std::move(named.value);
    record.venue_id = std::move(named.id);
  }
  const CitationCount cited = citations_of(engine_->globals(), doc, row);
  if (summary().citations != 0) record.cited_by = cited.cited_by;
  record.cited_from_outside = cited.from_outside;
  for (const DocId version : other_versions(engine_->globals(), doc))
    record.versions.push_back(engine_->work(version).id);
}

ReviewReport Searcher::reviewers(const ReviewRequest& request) {
  return with_xapian([&] { return find_reviewers(*engine_, request); });
}

Duplicates Searcher::duplicates(const Request& request) {
  return with_xapian([&] { return find_duplicates(*engine_, request); });
}

std::vector<SourceUse> Searcher::sources() const {
  std::vector<SourceUse> uses;
  for (const SourceSummary& source : summary().sources)
    uses.push_back({.source = source, .is_gone = has_vanished(source)});
  for (const PlacedSegment& segment : generation_->segments()) {
    const auto sets = sources_by_tag_set(*segment.tables);
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (generation_->globals().deleted_works[segment.base.works + work]) continue;
      const auto& sources = sets.at(segment->tag_set_of(work));
      for (const auto source : sources) {
        ++uses.at(source).records;
        uses[source].shared += sources.size() > 1 ? 1 : 0;
      }
    }
  }
  std::erase_if(uses, [](const SourceUse& use) { return use.source.is_removed(); });
  return uses;
}

const IndexSummary& Searcher::summary() const { return generation_->manifest().summary; }

}  // namespace citedex
