#include "search/ranking/order.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "search/matches/by_segment.h"
#include "search/matches/threshold.h"
#include "search/ranking/bonuses.h"
#include "search/ranking/constants.h"
#include "search/ranking/feedback.h"
#include "search/ranking/landmarks.h"
#include "search/ranking/most_cited.h"

namespace citedex {
namespace {

/// A match with its sort key. Larger keys come first.
struct RankedMatch {
  std::uint32_t sort_value;  ///< The year or citation count that the request sorts by, or 0.
  Score score;
  std::uint64_t tie_order;
  DocId doc;
  bool is_preprint;

  auto key() const { return std::tuple(std::uint64_t{sort_value} << 32 | score, tie_order, doc); }
};

constexpr auto ranks_before = [](const RankedMatch& a, const RankedMatch& b) { return a.key() > b.key(); };

/// Moves the best `count` to the front, in no order.
void select(std::span<RankedMatch> ranked, std::size_t count) {
  if (count < ranked.size())
    std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count) - 1, ranks_before);
}

// A preprint shares its publication's citations. If both match, a sort by citations treats the preprint as
// uncited.
bool has_publication_among(const GlobalTables& globals, DocId doc, const Matches& matches) {
  const DocId publication = main_version(globals, doc);
  return publication != doc && score_among(matches, publication).has_value();
}

std::uint32_t sort_value_of(const GlobalTables& globals, Sort sort, DocId doc, const Row& row,
                            const Matches& matches) {
  if (sort == Sort::Citations)
    return row.is_preprint && has_publication_among(globals, doc, matches) ? 0
                                                                           : times_cited(globals, doc, row);
  return sort == Sort::Year ? row.year : 0;
}

// Raises each publication to its preprint's score, so that it comes first. Returns the amounts added.
std::vector<Match> raise_publications(const GlobalTables& globals, std::span<RankedMatch> candidates) {
  std::vector<Match> raises;
  for (const RankedMatch& preprint : candidates) {
    if (!preprint.is_preprint) continue;
    const auto publication =
        std::ranges::find(candidates, main_version(globals, preprint.doc), &RankedMatch::doc);
    if (publication == candidates.end() || publication->score >= preprint.score) continue;
    raises.push_back({publication->doc, preprint.score - publication->score});
    publication->score = preprint.score;
  }
  return raises;
}

/// Rescores the best matches. Scores only rise, so reranked matches stay above all the rest.
class Reranker {
 public:
  Reranker(Engine& engine, const Plan& plan, const Request& request)
      : engine_(engine),
        plan_(plan),
        request_(request),
        is_question_(is_question(plan, request)),
        bonuses_(engine, plan, is_question_),
        landmarks_(is_question_ ? Landmarks() : Landmarks(engine, plan)) {}

  /// How many of the best matches the reranker needs.
  std::size_t depth() const {
    return std::max(is_question_ ? ranking.feedback_depth : 0, rerank_depth_of(request_));
  }

  /// Rescores `ranked`, and may append further matches.
  void rescore(std::vector<RankedMatch>& ranked) {
    select(ranked, depth());
    const std::size_t deepest = std::min(depth(), ranked.size());
    select(std::span(ranked).first(deepest), rerank_depth_of(request_));
    const std::size_t count = add_notable(ranked, std::min(rerank_depth_of(request_), deepest));
    const auto candidates = std::span(ranked).first(count);
    add_bonuses(candidates);
    add_dropped_word_gains(candidates);
    if (is_question_) add_likeness(std::span(ranked).first(deepest));
    raises_ = raise_publications(engine_.globals(), candidates);
  }

  void explain(Hit& hit) {
    if (std::ranges::count(reranked_, hit.doc) != 0) bonuses_.explain(hit.doc, hit.explanation);
    if (const auto found = landmarks_.bonuses().find(hit.doc); found != landmarks_.bonuses().end()) {
      for (std::size_t kind = 0; kind < Landmarks::KindCount; ++kind)
        explain_gains(hit, Landmarks::reasons[kind], std::array{Match{hit.doc, found->second[kind]}});
    }
    explain_gains(hit, "like the best matches", likeness_);
    explain_gains(hit, "like the titles with a word left out", dropped_word_gains_);
    explain_gains(hit, "published version", raises_);
  }

 private:
  // If the work matches, moves it into the first `count` of `ranked`, and raises `count` if it was not among
  // them.
  RankedMatch* admit(DocId doc, std::vector<RankedMatch>& ranked, std::size_t& count) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(ranked, doc, &RankedMatch::doc) - ranked.begin());
    if (place < count) return &ranked[place];
    if (place == ranked.size()) {
      const auto score = engine_.score(plan_, doc);
      if (!score) return nullptr;
      const auto [segment, work] = engine_.segments().place(&Extent::works, doc);
      const Row& row = segment->rows[work];
      ranked.push_back({0, *score, tie_order(row, segment->id_hashes[work]), doc, row.is_preprint});
    }
    std::swap(ranked[place], ranked[count]);
    return &ranked[count++];
  }

  // Adds the most cited matches and the landmarks to the first `count` of `ranked`. Returns the new count.
  std::size_t add_notable(std::vector<RankedMatch>& ranked, std::size_t count) {
    std::size_t wanted = ranking.most_cited_matches;
    // With fewer candidates, every match is already among them.
    if (count >= rerank_depth) {
      const std::vector<DocId> most_cited = most_cited_for(engine_.generation(), plan_);
      engine_.prefetch_texts(std::span(most_cited).first(std::min(wanted, most_cited.size())));
      for (const DocId doc : most_cited) {
        if (admit(doc, ranked, count) != nullptr && --wanted == 0) break;
      }
    }
    for (const auto& [doc, amounts] : landmarks_.bonuses()) {
      if (RankedMatch* item = admit(doc, ranked, count))
        item->score += std::accumulate(amounts.begin(), amounts.end(), Score{0});
    }
    return count;
  }

  void add_bonuses(std::span<RankedMatch> candidates) {
    reranked_.reserve(candidates.size());
    for (const RankedMatch& item : candidates) reranked_.push_back(item.doc);
    engine_.prefetch_texts(reranked_);
    if (!is_question_ && request_.left_out.empty()) bonuses_.compare_citations(reranked_);
    for (RankedMatch& item : candidates) item.score += bonuses_.total(item.doc);
  }

  void add_dropped_word_gains(std::span<RankedMatch> candidates) {
    dropped_word_gains_ = likeness_to_mentions(engine_, request_.left_out, reranked_);
    for (std::size_t i = 0; i < dropped_word_gains_.size(); ++i)
      candidates[i].score += dropped_word_gains_[i].score;
  }

  void add_likeness(std::span<RankedMatch> list) {
    std::ranges::partial_sort(
        list, list.begin() + static_cast<std::ptrdiff_t>(std::min(ranking.model_works, list.size())),
        ranks_before);
    std::vector<Match> ranked;
    ranked.reserve(list.size());
    for (const RankedMatch& item : list) ranked.push_back({item.doc, item.score});
    likeness_ = likeness_to_best(engine_, ranked);
    for (std::size_t i = 0; i < likeness_.size(); ++i) list[i].score += likeness_[i].score;
    select(list, rerank_depth);
  }

  static void explain_gains(Hit& hit, const char* reason, std::span<const Match> gains) {
    for (const Match gain : gains) {
      if (gain.doc == hit.doc && gain.score != 0)
        hit.explanation.push_back({reason, gain.score / score_unit});
    }
  }

  Engine& engine_;
  const Plan& plan_;
  const Request& request_;
  bool is_question_;
  Bonuses bonuses_;
  Landmarks landmarks_;
  std::vector<DocId> reranked_;
  std::vector<Match> likeness_;
  std::vector<Match> dropped_word_gains_;
  std::vector<Match> raises_;
};

// Returns at least the best `count` matches, in no order. The buffer is cut back to `count` whenever it
// fills.
std::vector<RankedMatch> best_of(Engine& engine, const Matches& matches, Sort sort, std::size_t count) {
  Matches contenders;
  const Score least = sort == Sort::Relevance ? score_reached_by(matches, count) : 0;
  if (least != 0)
    std::ranges::copy_if(matches, std::back_inserter(contenders),
                         [&](Match match) { return match.score >= least; });
  const std::size_t most = std::max<std::size_t>(2 * count, 64);
  std::vector<RankedMatch> best;
  best.reserve(std::min(most, matches.size()));
  RankedMatch threshold{};
  for_each_segment(engine.segments(), least != 0 ? contenders : matches,
                   [&](const PlacedSegment& segment, std::span<const Match> within) {
                     for (const auto [doc, score] : within.first(std::min(most, within.size()))) {
                       segment->rows.prefetch(doc - segment.base.works);
                       segment->id_hashes.prefetch(doc - segment.base.works);
                     }
                     for (const auto [doc, score] : within) {
                       const auto work = doc - segment.base.works;
                       const Row& row = segment->rows[work];
                       RankedMatch item{sort_value_of(engine.globals(), sort, doc, row, matches), score,
                                        tie_order(row, UINT32_MAX), doc, row.is_preprint};
                       if (ranks_before(threshold, item)) continue;
                       item.tie_order = tie_order(row, segment->id_hashes[work]);
                       best.push_back(item);
                       if (best.size() < most) continue;
                       select(best, count);
                       best.resize(count);
                       threshold = best.back();
                     }
                   });
  return best;
}

}  // namespace

std::vector<Hit> page_of_hits(Engine& engine, const Matches& matches, const Request& request,
                              const Plan* plan) {
  if (request.offset >= matches.size()) return {};
  const std::size_t left = matches.size() - request.offset;
  const std::size_t end = request.offset + (request.limit == 0 ? left : std::min(request.limit, left));
  std::optional<Reranker> reranker;
  if (plan != nullptr && request.sort == Sort::Relevance && !plan->sought_terms().empty())
    reranker.emplace(engine, *plan, request);
  std::vector<RankedMatch> best =
      best_of(engine, matches, request.sort, std::max(end, reranker ? reranker->depth() : 0));
  if (reranker) reranker->rescore(best);
  select(best, end);
  best.resize(end);
  std::ranges::sort(best, ranks_before);

  std::vector<Hit> hits;
  hits.reserve(end - request.offset);
  for (std::size_t rank = request.offset; rank < end; ++rank) {
    Hit& hit = hits.emplace_back(Hit{best[rank].doc, best[rank].score / score_unit});
    if (request.explain && plan != nullptr) {
      hit.explanation = explain_words(engine, *plan, hit.doc);
      if (reranker) reranker->explain(hit);
    }
  }
  return hits;
}

}  // namespace citedex
