#include "search/answers/overview.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/text/join.h"
#include "analysis/text/sorted.h"
#include "analysis/words/stop_words.h"
#include "corpus/record/error.h"
#include "indexer/store/terms/stems.h"
#include "search/answers/answer.h"
#include "search/lookup/citations.h"
#include "search/lookup/glossary.h"
#include "search/query/parser.h"
#include "search/topics/constants.h"
#include "search/topics/standard_works.h"

namespace citedex {
namespace {

template <typename Keeps>
std::vector<Hit> first_hits(std::span<const Hit> hits, std::size_t limit, Keeps keeps) {
  std::vector<Hit> kept;
  for (const Hit& hit : hits) {
    if (limit != 0 && kept.size() == limit) break;
    if (keeps(hit.doc)) kept.push_back(hit);
  }
  return kept;
}

std::vector<Hit> works_to_start_with(Engine& engine, std::span<const Hit> hits, const Request& request) {
  const GlobalTables& globals = engine.globals();
  const auto voters =
      first_hits(hits, topics.overview_voters, [&](DocId doc) { return may_cite(globals, doc); });
  const Plan filters(
      engine.generation(),
      conditions_of(engine, {.filters = request.filters, .main = request.main, .tree = request.tree}));
  std::vector<Hit> works;
  for (const auto [doc, standing, votes] : standard_works(engine, voters)) {
    if (engine.score(filters, doc)) works.push_back({doc, standing});
  }
  const auto standard = static_cast<std::ptrdiff_t>(works.size());
  works.insert(works.end(), hits.begin(), hits.end());
  std::stable_sort(works.begin() + standard, works.end(), [&](const Hit& a, const Hit& b) {
    const auto citations_to = [&](DocId doc) {
      return times_cited(globals, doc, engine.segments().row(doc));
    };
    return citations_to(a.doc) > citations_to(b.doc);
  });
  std::set<DocId> seen;
  return first_hits(works, request.limit,
                    [&](DocId doc) { return seen.insert(main_version(globals, doc)).second; });
}

std::vector<Hit> surveys_among(Engine& engine, std::span<const Hit> hits, std::size_t limit) {
  // "review" alone would take in every work on code review or product reviews.
  const Plan plan(engine.generation(),
                  parse_query(R"(title:("survey" OR "overview" OR "tutorial" OR "sok" OR "a review" OR )"
                              R"("literature review" OR "systematic review" OR "scoping review" OR )"
                              R"("comprehensive review" OR "mapping study" OR "state of the art"))"));
  const Matches surveys = engine.find_all(plan);
  return first_hits(hits, limit, [&](DocId doc) { return score_among(surveys, doc).has_value(); });
}

// The best hits from the subject's last three years, newest first.
std::vector<Hit> recent_among(Engine& engine, std::span<const Hit> hits, std::size_t limit) {
  const auto year_of = [&](DocId doc) { return int{engine.segments().row(doc).year}; };
  int last = 0;
  for (const Hit& hit : hits) last = std::max(last, year_of(hit.doc));
  auto recent = first_hits(hits, limit, [&](DocId doc) { return year_of(doc) > std::max(0, last - 3); });
  std::ranges::stable_sort(recent, std::greater(), [&](const Hit& hit) { return year_of(hit.doc); });
  return recent;
}

// The keywords of a record, and the pairs of subject words in its title.
std::set<std::string> phrases_of(const Record& record) {
  std::set<std::string> phrases;
  for (const std::string& keyword : record.keywords) phrases.insert(folded(keyword));
  std::vector<Token> tokens = tokenize(record.title);
  std::erase_if(tokens, [](const Token& token) { return token.is_variant; });
  const std::vector<WordRole> roles = roles_of(record.title, tokens);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (roles[i - 1] == WordRole::Subject && roles[i] == WordRole::Subject &&
        tokens[i].begin == tokens[i - 1].end + 1)
      phrases.insert(tokens[i - 1].word + ' ' + tokens[i].word);
  }
  return phrases;
}

// The works that the matches cite count too, since they often have the subject's older names.
std::vector<std::string> other_terms(Engine& engine, std::span<const Hit> hits, const Reply& search,
                                     std::size_t limit) {
  std::vector<DocId> docs;
  for (const Hit& hit : hits.first(std::min(hits.size(), topics.titles_read))) {
    const auto cited =
        docs.size() < topics.most_matches ? works_cited_by(engine.globals(), hit.doc) : std::vector<DocId>();
    docs.insert(docs.end(), cited.begin(), cited.end());
    docs.push_back(hit.doc);
  }
  sort_uniquely(docs);
  std::map<std::string, double> uses;
  for (const DocId doc : docs) {
    for (const std::string& phrase : phrases_of(engine.record(doc))) ++uses[phrase];
  }
  std::set<std::string> known;
  for (const SoughtWord& sought : search.sought) known.insert(stem(sought.word));
  std::vector<std::pair<double, std::string>> ranked;
  for (const auto& [phrase, count] : uses) {
    if (count < 2) continue;
    double rarity = 0;
    for (const std::string& word : words_of(phrase)) {
      if (!known.contains(stem(word)))
        rarity += rarity_of(engine.generation(), works_holding(engine.generation(), word));
    }
    if (rarity > 0) ranked.emplace_back(-count * rarity, phrase);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> terms;
  for (const auto& [merit, phrase] : ranked) {
    const auto stems = join(words_of(phrase), " ", [](const std::string& word) { return stem(word); });
    if ((limit == 0 || terms.size() < limit) && known.insert(stems).second) terms.push_back(phrase);
  }
  return terms;
}

std::vector<YearShare> shares_of_years(Engine& engine, const Counts& years, const Request& request) {
  const Reply all = answer(engine, {.filters = request.filters,
                                    .facets = {Field::Year},
                                    .limit = 1,
                                    .main = request.main,
                                    .all_years = true,
                                    .tree = request.tree});
  const Counts& totals = all.facets.front().counts;
  std::vector<YearShare> shares;
  for (const Count& year : years) {
    const auto total = std::ranges::find(totals, year.value, &Count::value);
    const auto number = parse_integer<int>(year.value);
    if (number && total != totals.end()) shares.push_back({*number, year.count, total->count});
  }
  std::ranges::sort(shares, {}, &YearShare::year);
  return shares;
}

}  // namespace

Overview overview_of(Engine& engine, const Request& request) {
  if (trim(request.query).empty()) throw UsageError("the subject is missing");
  Request whole = request;
  whole.limit = whole.offset = 0;
  whole.sort = Sort::Relevance;
  whole.explain = false;
  whole.facets = {Field::Author, Field::Venue, Field::Year};
  whole.all_years = true;
  Overview overview{answer(engine, whole)};
  const std::vector<Hit> hits = std::exchange(overview.search.hits, {});
  overview.start = works_to_start_with(engine, hits, request);
  overview.surveys = surveys_among(engine, hits, request.limit);
  overview.recent = recent_among(engine, hits, request.limit);
  overview.terms = other_terms(engine, hits, overview.search, request.facet_limit);
  overview.years = shares_of_years(engine, overview.search.facets.back().counts, request);
  overview.search.facets.pop_back();
  return overview;
}

}  // namespace citedex
