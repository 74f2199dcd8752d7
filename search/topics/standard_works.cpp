#include "search/topics/standard_works.h"

#include <algorithm>
#include <cmath>

#include "analysis/text/sorted.h"
#include "analysis/words/tokens.h"
#include "search/lookup/citations.h"
#include "search/ranking/constants.h"
#include "search/ranking/order.h"
#include "search/topics/constants.h"
#include "search/topics/votes.h"

namespace citedex {
namespace {

bool is_keyword(const Query& clause) {
  const Query& first = clause.kind == Query::Kind::Either ? clause.children.front() : clause;
  if (first.kind == Query::Kind::And)
    return !first.children.empty() && std::ranges::all_of(first.children, is_keyword);
  return first.field == Field::Any &&
         (first.kind == Query::Kind::Word || (first.kind == Query::Kind::Phrase && &first != &clause));
}

// Whether the work has every word in its title, keywords or abstract. A surname, a venue or a year is not a
// subject.
bool is_about(Engine& engine, const Plan& plan, DocId doc) {
  const PlacedSegment segment = engine.segments().place(&Extent::works, doc).segment;
  const Text text = engine.text(doc);
  return std::ranges::all_of(plan.sought_terms(), [&](const Term* term) {
    return std::any_of(text.begin(), text.end(), [&](TextWord word) {
      const Field field = word.field();
      return (field == Field::Title || field == Field::Keyword || field == Field::Abstract) &&
             term->form_of(segment, word) != nullptr;
    });
  });
}

Query work_with_points(Engine& engine, DocId doc, double points) {
  Query work = Query::value(Field::Doi, "id:" + engine.work(doc).id);
  work.points = points;
  return work;
}

// "Peat Bogs" may be a title, but among so many matches it is likelier typed as their subject.
bool is_mere_subject(std::string_view typed, std::size_t matches, std::size_t titled) {
  constexpr std::size_t few = 2;
  return matches >= rerank_depth && (words_of(typed).size() <= few || titled > few);
}

std::string added_notice(std::uint64_t count) {
  return count == 1 ? "1 record lacks a word, but the best matches cite it"
                    : std::to_string(count) + " records lack a word, but the best matches cite them";
}

/// A clause for each standard work of `keywords`, given their best matches. `added` receives the clauses
/// whose works lack a word.
std::vector<Query> standard_clauses(Engine& engine, const Query& keywords, std::vector<Hit> voters,
                                    std::string_view typed, std::vector<Query>& added) {
  const std::size_t matches = voters.size();
  if (static_cast<double>(voters.size()) < topics.least_votes) return {};
  std::erase_if(voters, [&](const Hit& hit) { return !may_cite(engine.globals(), hit.doc); });
  if (static_cast<double>(voters.size()) < topics.least_votes) return {};
  const Plan plan(engine.generation(), keywords);
  std::erase_if(voters, [&](const Hit& hit) { return !is_about(engine, plan, hit.doc); });
  const std::vector<StandardWork> works = standard_works(engine, voters);
  if (works.empty()) return {};
  double rarity = 0;
  for (const Term* term : plan.sought_terms()) rarity += term->rarity;
  const double most = topics.standard_share * rarity;
  std::vector<Query> clauses;
  for (const auto [doc, standing, votes] : works) {
    const bool lacks_word = !engine.score(plan, doc);
    if (lacks_word && static_cast<double>(added.size()) >= topics.most_works_added) continue;
    clauses.push_back(work_with_points(engine, doc, most * std::pow(standing, topics.standard_exponent)));
    if (lacks_word) added.push_back(clauses.back());
  }
  const auto titled = engine.generation().works_with(title_key(typed));
  const auto is_known = [&](DocId doc) {
    return citations_of_main(engine.globals(), main_version(engine.globals(), doc)).cited_by >=
           topics.sure_votes;
  };
  if (!titled.empty() && std::ranges::max(works, {}, &StandardWork::votes).votes >= 2 * topics.sure_votes &&
      std::ranges::none_of(titled, is_known) && is_mere_subject(typed, matches, titled.size())) {
    // Give the first standard work the bonuses that the works with this exact title get.
    if (!clauses.empty())
      clauses.front().points += (ranking.exact_title_share + ranking.named_share) * rarity;
    return clauses;
  }
  // Give works with exactly this title the top bonus too, so that a pasted title still comes first.
  if (titled.size() > topics.most_standard_works / 2) return clauses;
  for (const DocId doc : titled) {
    if (engine.score(plan, doc)) clauses.push_back(work_with_points(engine, doc, most));
  }
  return clauses;
}

/// The works that cite the most of `voters` are on the subject too, whatever their titles say.
Votes second_round(Engine& engine, std::span<const DocId> voters, const Ages& ages) {
  Votes voters_cited;
  for (const DocId voter : voters) {
    if (citation_count(engine.globals(), voter) <= topics.most_citers_followed)
      voters_cited.add(works_citing(engine.generation(), voter), 1);
  }
  Matches citers;
  voters_cited.for_each([&](DocId doc, double count) {
    citers.push_back({doc, static_cast<Score>(score_unit * count)});
  });
  std::ranges::sort(citers, {}, &Match::doc);
  Votes ballot;
  for (const Hit& citer : page_of_hits(engine, citers, {.limit = topics.most_second_voters}))
    ballot.add(works_cited_by(engine.globals(), citer.doc),
               voters_cited.of(citer.doc) * ages.freshness(citer.doc, topics.voter_half_life));
  return ballot;
}

}  // namespace

std::vector<StandardWork> standard_works(Engine& engine, std::span<const Hit> voters) {
  const GlobalTables& globals = engine.globals();
  std::vector<DocId> mains;
  for (const Hit& voter : voters) mains.push_back(main_version(globals, voter.doc));
  sort_uniquely(mains);
  const Ages ages(engine.generation(), mains);
  Votes first;  // A recent voter has more weight, since it knows which works have lasted.
  double citing = 0;
  for (const DocId voter : mains) {
    const std::vector<DocId> references = works_cited_by(globals, voter);
    first.add(references, ages.freshness(voter, topics.voter_half_life));
    citing += references.empty() ? 0 : 1;
  }
  if (citing == 0) return {};
  const Votes second = second_round(engine, mains, ages);
  const double first_unit = 1 / first.most();
  const double second_unit = second.most() == 0 ? 0 : topics.second_round_share / second.most();
  Matches scores;
  first.for_each([&](DocId doc, double first_weight) {
    const double count = first.count_of(doc);
    const double least = std::max(topics.least_votes, topics.least_vote_share * citing);
    if (count + 1 < least || (count < least && second.count_of(doc) < topics.second_votes_per_vote)) return;
    const double citations = std::max(count, citation_count(globals, doc));
    if (count < ranking.least_specificity * citations) return;
    const double weight = first_unit * first_weight + second_unit * second.of(doc);
    const double standing = weight * std::pow(ages.citation_rate(doc), topics.standard_rate_exponent) /
                            std::pow(citations, topics.standard_damping);
    scores.push_back({doc, std::max<Score>(1, static_cast<Score>(score_unit * standing))});
  });
  std::ranges::sort(scores, {}, &Match::doc);
  const std::vector<Hit> best = page_of_hits(engine, scores, {.limit = topics.most_standard_works});
  std::vector<StandardWork> works;
  works.reserve(best.size());
  for (const Hit& hit : best)
    works.push_back({hit.doc, hit.score / best.front().score, first.count_of(hit.doc)});
  return works;
}

Reply find_with_standard_works(Engine& engine, Query query, const Request& request, const FindWords& find) {
  const auto count = static_cast<std::size_t>(std::ranges::count_if(clauses_of(query), is_keyword));
  if (request.exact || request.any || !request.left_out.empty() || count == 0 ||
      count > topics.most_keywords || engine.generation().manifest().summary.citations == 0)
    return find(std::move(query), request);
  Query keywords;
  Query others;
  for (const Query& clause : clauses_of(query))
    (is_keyword(clause) ? keywords : others).children.push_back(clause);
  // Beside a prefix or a phrase, the keywords are only a part of the subject.
  if (std::ranges::any_of(others.children, [](const Query& clause) {
        return !clause.words.empty() && clause.field == Field::Any;
      }))
    return find(std::move(query), request);
  keywords = Query::branch(Query::Kind::And, std::move(keywords.children));

  // Filters must not affect which works are standard, so that a facet's count equals the total with that
  // filter. Without filters, the search for voters also answers the request if there are no standard works.
  const bool is_bare = others.children.empty() && request.filters.empty() && !request.main &&
                       matches_everything(request.tree) && request.sort == Sort::Relevance &&
                       request.offset == 0 && request.page_end() <= rerank_depth && !request.explain;
  Request first_hundred = is_bare ? request : Request();
  first_hundred.limit = rerank_depth;
  Reply best = find(keywords, first_hundred);
  std::vector<Query> added;
  std::vector<Query> ways = standard_clauses(engine, keywords, best.hits, request.query, added);
  if (ways.empty() && !is_bare) return find(std::move(query), request);
  if (ways.empty()) {
    best.hits.resize(std::min(best.hits.size(), request.limit));
    return best;
  }
  ways.insert(ways.begin(), std::move(keywords));
  const auto find_either = [&](std::vector<Query> options, const Request& asked) {
    std::vector<Query> parts = others.children;
    parts.insert(parts.begin(), Query::branch(Query::Kind::Either, std::move(options)));
    return find(Query::branch(Query::Kind::And, std::move(parts)), asked);
  };
  Reply reply = find_either(std::move(ways), request);
  // Filters may keep some of the added works out.
  const std::uint64_t lacking = is_bare || added.empty() ? added.size() : find_either(added, request).total;
  if (lacking != 0) reply.hints.push_back(added_notice(lacking));
  return reply;
}

}  // namespace citedex
