#include "search/answers/rows.h"

#include <unordered_set>

#include "search/facets/facets.h"
#include "search/ranking/retrieval.h"

namespace citedex {
namespace {

bool is_whole(const Retrieved& found) { return found.matches.size() == found.total; }

// The matches are ranked first and folded afterwards, so that every page is cut from the same order. A
// publication takes the rank of its best version.
std::vector<Hit> as_rows(Engine& engine, const Plan& plan, const Retrieved& found, std::vector<Hit> hits) {
  std::vector<Hit> rows;
  std::unordered_set<DocId> shown;
  for (Hit& hit : hits) {
    const DocId work =
        engine.segments().row(hit.doc).is_preprint ? main_version(engine.globals(), hit.doc) : hit.doc;
    if (work != hit.doc &&
        (score_among(found.matches, work) || (!is_whole(found) && engine.score(plan, work))))
      hit.doc = work;
    if (shown.insert(hit.doc).second) rows.push_back(std::move(hit));
  }
  return rows;
}

// Counts the preprints that are folded among the matches. A single word's matches are not listed otherwise,
// so its count is cached.
std::uint64_t count_folded(Engine& engine, const Plan& plan, const Retrieved& found) {
  constexpr std::size_t max_words_kept = 50'000;
  VersionFolder& versions = engine.versions();
  if (is_whole(found)) return versions.folded_in(found.matches).size();
  if (found.listed) return versions.folded_in(*found.listed).size();
  const Query& query = plan.query();
  if (query.kind != Query::Kind::Word || query.reach != Query::Reach::Usual)
    return versions.folded_in(engine.find_all(plan)).size();
  auto& counts = versions.counts_by_word;
  const std::string word = to_string(query);
  if (const auto known = counts.find(word); known != counts.end()) return known->second;
  if (counts.size() == max_words_kept) counts.clear();
  const std::size_t count = versions.folded_in(engine.find_all(plan)).size();
  return counts[word] = count;
}

// Retrieves enough matches for the request's page, and whatever the total and the facets need.
Retrieved retrieve_matches(Engine& engine, const Plan& plan, const Request& request, bool has_facets) {
  const bool is_sharded = engine.generation().manifest().summary.shards != 0;
  const bool is_one_word = plan.query().kind == Query::Kind::Word;
  if (has_facets ? is_sharded || is_one_word : is_sharded && !is_one_word) {
    Matches all = engine.find_all(plan);
    return {all.size(), std::move(all)};
  }
  Depth depth = depth_for(plan, request);
  if (plan.query().kind == Query::Kind::Or)
    depth.listed = has_facets ? WorkBits() : WorkBits(engine.versions().versioned_works());
  return engine.retrieve(plan, request, depth);
}

Reply rows_by_relevance(Engine& engine, const Plan& plan, const Request& request) {
  const std::size_t end = request.page_end();
  Request deeper = request;
  deeper.facets.clear();
  deeper.offset = 0;
  deeper.limit = end;
  Retrieved found;
  Reply reply;
  do {
    deeper.limit = deeper.limit > SIZE_MAX / 2 ? SIZE_MAX : 2 * deeper.limit;
    found = retrieve_matches(engine, plan, deeper, !request.facets.empty());
    reply.hits = as_rows(engine, plan, found, page_of_hits(engine, found.matches, deeper, &plan));
  } while (reply.hits.size() < end && deeper.limit < found.total);
  reply.hits.resize(std::min(reply.hits.size(), end));
  reply.hits.erase(reply.hits.begin(), reply.hits.begin() + static_cast<std::ptrdiff_t>(
                                                                std::min(request.offset, reply.hits.size())));
  if (request.facets.empty()) {
    reply.total = found.total - count_folded(engine, plan, found);
    return reply;
  }
  Matches rows = std::move(found.matches);
  if (rows.size() != found.total) rows = found.listed ? std::move(*found.listed) : engine.find_all(plan);
  engine.versions().fold(rows);
  reply.total = rows.size();
  reply.facets = engine.facets().count_all(rows, request);
  return reply;
}

// An export of the index or of a file is a copy of it, and must lose no record.
bool lists_whole_sources(const Query& query) {
  if (query.kind == Query::Kind::Value) return query.field == Field::Source;
  return (query.kind == Query::Kind::And || query.kind == Query::Kind::Or) &&
         std::ranges::all_of(query.children, lists_whole_sources);
}

}  // namespace

Reply find_rows(Engine& engine, const Plan& plan, const Request& request) {
  if (request.exact || !engine.versions().has_versions() || lists_whole_sources(plan.query())) {
    Retrieved found = retrieve(engine, plan, request);
    return {found.total, page_of_hits(engine, found.matches, request, &plan), std::move(found.facets)};
  }
  if (request.sort == Sort::Relevance && !plan.sought_terms().empty())
    return rows_by_relevance(engine, plan, request);
  // A row is sorted by its own year, and not by its preprint's.
  Matches rows = engine.find_all(plan);
  engine.versions().fold(rows);
  return {rows.size(), page_of_hits(engine, rows, request, &plan), engine.facets().count_all(rows, request)};
}

}  // namespace citedex
