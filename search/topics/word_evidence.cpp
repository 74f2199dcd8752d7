#include "search/topics/word_evidence.h"

#include <algorithm>
#include <cmath>

#include "search/ranking/retrieval.h"
#include "search/ranking/subject.h"
#include "search/topics/constants.h"

namespace citedex {
namespace {

/// Computes the features of a title that single-word scores miss: phrases and coverage.
class TitleReader {
 public:
  struct Reading {
    double phrases = 0;   ///< In the units of a word score.
    double coverage = 0;  ///< The share of the title's rarity that lies in the subject's words.
  };

  TitleReader(Engine& engine, const SubjectText& subject, const Plan& plan)
      : engine_(engine), subject_(subject), terms_(plan.sought_terms()), places_(engine.segments().size()) {
    for (std::size_t place = 0; place < subject.words.size(); ++place) {
      for (std::size_t segment = 0; segment < places_.size(); ++segment) {
        for (const Form& form : terms_[place]->segments[segment].forms)
          places_[segment][form.words.begin] = place;
      }
    }
  }

  Reading read(DocId doc) const {
    const PlacedSegment segment = engine_.segments().place(&Extent::works, doc).segment;
    const auto& places = places_[segment.index];
    Reading reading;
    double all_rarity = 0;
    std::size_t previous = SIZE_MAX;
    std::vector<std::size_t> seen;
    for (const TextWord word : engine_.text(doc)) {
      if (word.field() != Field::Title) break;
      if (word.is_variant()) continue;
      const auto found = places.find(word.word());
      const std::size_t place = found == places.end() ? SIZE_MAX : found->second;
      if (place == SIZE_MAX) {
        all_rarity += rarity_of(engine_.generation(), engine_.generation().frequency(segment, word.word()));
      } else if (std::ranges::count(seen, place) == 0) {
        seen.push_back(place);
        all_rarity += terms_[place]->rarity;
        reading.coverage += terms_[place]->rarity;
        if (subject_.neighbours.contains({previous, place}))
          reading.phrases += std::min(mass_of(previous), mass_of(place));
      }
      previous = place;
    }
    if (all_rarity > 0) reading.coverage /= all_rarity;
    return reading;
  }

 private:
  double mass_of(std::size_t place) const { return subject_.words[place].weight * terms_[place]->rarity; }

  Engine& engine_;
  const SubjectText& subject_;
  const std::vector<const Term*>& terms_;
  /// For each segment: maps a word's row to an index into the subject's words.
  std::vector<std::unordered_map<std::uint32_t, std::size_t>> places_;
};

}  // namespace

void weigh_words(TopicScores& evidence, const SubjectText& subject, const Query& conditions, double share,
                 std::span<const DocId> left_out) {
  if (subject.words.empty()) return;
  Engine& engine = evidence.engine();
  Query query = Query::branch(Query::Kind::Or, subject.words);
  if (!matches_everything(conditions)) query = {.children = {std::move(query), conditions}};
  const Plan plan(engine.generation(), std::move(query));
  std::vector<Hit> hits = best_matches(engine, plan, topics.most_matches);
  std::erase_if(hits, [&](const Hit& hit) {
    return !left_out.empty() && std::ranges::binary_search(left_out, main_version(engine.globals(), hit.doc));
  });
  const TitleReader titles(engine, subject, plan);
  for (std::size_t rank = 0; rank < hits.size(); ++rank) {
    const DocId doc = hits[rank].doc;
    const double closeness = hits[rank].score / hits.front().score;
    if (closeness < topics.least_share_of_best) break;
    evidence.add(doc, TopicScores::Words, share * closeness);
    if (rank >= topics.titles_read) continue;
    const auto [phrases, coverage] = titles.read(doc);
    evidence.add(doc, TopicScores::Phrases, share * topics.phrase_share * phrases / hits.front().score);
    evidence.add(doc, TopicScores::Coverage, share * topics.coverage_share * coverage * closeness);
  }
}

void weigh_likeness(TopicScores& evidence) {
  Engine& engine = evidence.engine();
  const std::vector<Hit> best = evidence.best(topics.titles_read);
  std::vector<Subject::Model> models;
  bool has_abstracts = false;
  for (const Hit& hit : std::span(best).first(std::min(best.size(), ranking.model_works))) {
    models.push_back({hit.doc, std::pow(hit.score / best.front().score, ranking.weight_exponent)});
    has_abstracts = has_abstracts || engine.segments().row(hit.doc).has_abstract;
  }
  const double share = has_abstracts ? topics.abstract_likeness_share : topics.title_likeness_share;
  if (models.empty() || share == 0) return;
  const Subject subject(engine, models);
  std::vector<double> likeness(best.size());
  std::ranges::transform(best, likeness.begin(), [&](const Hit& hit) { return subject.likeness(hit.doc); });
  const double likest = std::ranges::max(likeness);
  for (std::size_t i = 0; i < best.size() && likest > 0; ++i)
    evidence.add(best[i].doc, TopicScores::Likeness, share * likeness[i] / likest);
}

}  // namespace citedex
