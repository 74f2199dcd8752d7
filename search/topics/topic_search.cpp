#include "search/topics/topic_search.h"

#include <algorithm>
#include <cmath>

#include "analysis/text/join.h"
#include "analysis/text/sorted.h"
#include "search/facets/facets.h"
#include "search/lookup/citations.h"
#include "search/ranking/order.h"
#include "search/topics/constants.h"
#include "search/topics/link_evidence.h"
#include "search/topics/standard_works.h"
#include "search/topics/word_evidence.h"

namespace citedex {
namespace {

Matches closest_meeting(const TopicScores& evidence, const Query& conditions) {
  Matches matches = evidence.scores_of(evidence.best(topics.most_matches));
  evidence.engine().versions().fold(matches);
  if (matches_everything(conditions)) return matches;
  const Plan plan(evidence.engine().generation(), conditions);
  std::erase_if(matches, [&](Match match) { return !evidence.engine().score(plan, match.doc); });
  return matches;
}

std::vector<Hit> explained_page(const TopicScores& evidence, const Matches& matches, const Request& request) {
  std::vector<Hit> hits = page_of_hits(evidence.engine(), matches, request);
  for (Hit& hit : hits) {
    if (request.explain) hit.explanation = evidence.explanation(hit.doc);
  }
  return hits;
}

// Conditions filter the closest works of the whole index, so that a facet's count equals the total with that
// filter. Only if that leaves none is the search repeated among the works that meet the conditions.
template <typename Weigh>
Reply closest_works(Engine& engine, const Query& conditions, const Request& request, Weigh weigh) {
  std::optional<TopicScores> evidence(weigh(Query()));
  Matches matches = closest_meeting(*evidence, conditions);
  if (matches.empty() && !matches_everything(conditions))
    matches = closest_meeting(evidence.emplace(weigh(conditions)), conditions);
  Reply reply{matches.size(), explained_page(*evidence, matches, request)};
  reply.facets = engine.facets().count_all(matches, request);
  reply.is_topic = true;
  return reply;
}

std::vector<DocId> main_versions(const GlobalTables& globals, std::span<const DocId> docs) {
  std::vector<DocId> mains;
  for (const DocId doc : docs) mains.push_back(main_version(globals, doc));
  sort_uniquely(mains);
  return mains;
}

// Chooses voters from further down the ranking too, since in a sparse graph the best matches would cast too
// few votes.
std::vector<Hit> voters_among(const TopicScores& evidence) {
  std::vector<Hit> hits = evidence.best(topics.most_matches);
  const double least = hits.empty() ? 0 : hits.front().score * topics.least_share_of_voter;
  std::erase_if(hits, [&](const Hit& hit) {
    return hit.score < least || !may_cite(evidence.engine().globals(), hit.doc);
  });
  hits.resize(std::min(hits.size(), rerank_depth));
  return hits;
}

// Raises a work that many voters cite to the level of the best match, even if it lacks the words.
void raise_standard_works(TopicScores& evidence, std::span<const Hit> voters) {
  if (voters.empty()) return;
  const double best = evidence.total(evidence.best(1).front().doc);
  for (const StandardWork& work : standard_works(evidence.engine(), voters)) {
    const double sureness = std::min(1.0, work.votes / topics.sure_votes);
    const double earned = best * sureness * std::pow(work.standing, topics.standard_exponent);
    evidence.add(work.doc, TopicScores::Cited, std::max(0.0, earned - evidence.total(work.doc)));
  }
}

SubjectText subject_of(Engine& engine, const Reading& reading) {
  std::string text = reading.text;
  for (const DocId seed : reading.seeds) append_piece(text, ". ", engine.record(seed).title);
  return read_subject(engine.generation(), text, /*is_typed=*/false);
}

TopicScores weigh_reading(Engine& engine, const Reading& reading, const SubjectText& subject,
                          const Query& conditions) {
  const std::vector<DocId> seeds = main_versions(engine.globals(), reading.seeds);
  TopicScores evidence(engine);
  weigh_seeds(evidence, seeds);
  weigh_words(evidence, subject, conditions, seeds.empty() ? 1 : topics.seed_words_share, seeds);
  weigh_links(evidence, seeds.empty() ? 1 : topics.seed_links_share);
  for (const DocId seed : seeds) evidence.forget(seed);
  for (const std::string& title : reading.known_titles) {
    if (title.empty()) continue;
    for (const DocId doc : engine.generation().works_with(title_key(title))) evidence.forget(doc);
  }
  weigh_authors(evidence, seeds);
  favour_recent(evidence, topics.seed_recency_share);
  return evidence;
}

}  // namespace

Reply search_topic(Engine& engine, std::string_view text, const Query& conditions, const Request& request) {
  const SubjectText subject = read_subject(engine.generation(), text, /*is_typed=*/true);
  Reply reply = closest_works(engine, conditions, request, [&](const Query& among) {
    TopicScores evidence(engine);
    weigh_words(evidence, subject, among, 1);
    weigh_likeness(evidence);
    const std::vector<Hit> voters = voters_among(evidence);
    weigh_links(evidence, 1);
    favour_recent(evidence, topics.recency_share);
    if (subject.words.size() <= topics.most_keywords + 1) raise_standard_works(evidence, voters);
    return evidence;
  });
  for (const Query& word : subject.words)
    reply.sought.push_back({.word = word.words.front(), .is_stem = true});
  reply.expanded = subject.expansions;
  if (!subject.unknown.empty()) reply.hints.push_back("no record has " + join(subject.unknown, ", "));
  if (request.explain)
    reply.tree = to_string({.children = {{.kind = Query::Kind::Or, .children = subject.words}, conditions}});
  return reply;
}

Reply search_related(Engine& engine, const Reading& reading, const Query& conditions,
                     const Request& request) {
  const SubjectText subject = subject_of(engine, reading);
  return closest_works(engine, conditions, request,
                       [&](const Query& among) { return weigh_reading(engine, reading, subject, among); });
}

std::vector<Hit> page_of_related(Engine& engine, std::span<const DocId> seeds, std::span<const Hit> tied,
                                 const Request& request) {
  if (tied.empty()) return {};
  const Reading reading{{seeds.begin(), seeds.end()}};
  TopicScores evidence = weigh_reading(engine, reading, subject_of(engine, reading), {});
  const double closest = std::ranges::max_element(tied, {}, &Hit::score)->score;
  for (const Hit& hit : tied)
    evidence.add(hit.doc, TopicScores::Tied, closest == 0 ? 0 : topics.seed_tie_share * hit.score / closest);
  return explained_page(evidence, evidence.scores_of(tied), request);
}

}  // namespace citedex
