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

/// Larger is better.
struct Standing {
  std::uint32_t lead;  ///< What the request sorts by.
  Score score;
  std::uint64_t tie_order;
  DocId doc;
  bool is_preprint;

  auto key() const { return std::tuple(std::uint64_t{lead} << 32 | score, tie_order, doc); }
};

constexpr auto stands_before = [](const Standing& a, const Standing& b) { return a.key() > b.key(); };

/// Moves the best `count` to the front, in no order.
void select(std::span<Standing> standings, std::size_t count) {
  if (count < standings.size())
    std::ranges::nth_element(standings, standings.begin() + static_cast<std::ptrdiff_t>(count) - 1,
                             stands_before);
}

// Such a preprint shares its publication's citations, so a list of the most cited puts it with the uncited.
bool has_publication_among(const GlobalTables& globals, DocId doc, const Matches& matches) {
  const DocId publication = main_version(globals, doc);
  return publication != doc && score_among(matches, publication).has_value();
}

std::uint32_t lead_of(const GlobalTables& globals, Sort sort, DocId doc, const Row& row,
                      const Matches& matches) {
  if (sort == Sort::Citations)
    return row.is_preprint && has_publication_among(globals, doc, matches) ? 0
                                                                           : times_cited(globals, doc, row);
  return sort == Sort::Year ? row.year : 0;
}

// Gives how much each publication had to be raised to stand before its preprint.
std::vector<Match> raise_publications(const GlobalTables& globals, std::span<Standing> candidates) {
  std::vector<Match> raises;
  for (const Standing& preprint : candidates) {
    if (!preprint.is_preprint) continue;
    const auto publication =
        std::ranges::find(candidates, main_version(globals, preprint.doc), &Standing::doc);
    if (publication == candidates.end() || publication->score >= preprint.score) continue;
    raises.push_back({publication->doc, preprint.score - publication->score});
    publication->score = preprint.score;
  }
  return raises;
}

/// Rescores the best matches. No gain is negative, so those that it touches stay above all the rest.
class Reranker {
 public:
  Reranker(Engine& engine, const Plan& plan, const Request& request)
      : engine_(engine),
        plan_(plan),
        request_(request),
        is_question_(is_question(plan, request)),
        bonuses_(engine, plan, is_question_),
        landmarks_(is_question_ ? Landmarks() : Landmarks(engine, plan)) {}

  /// How many of the best it needs, if there are so many.
  std::size_t depth() const {
    return std::max(is_question_ ? ranking.feedback_depth : 0, rerank_depth_of(request_));
  }

  /// May add matches to `standings`.
  void rescore(std::vector<Standing>& standings) {
    select(standings, depth());
    const std::size_t deepest = std::min(depth(), standings.size());
    select(std::span(standings).first(deepest), rerank_depth_of(request_));
    const std::size_t count = add_notable(standings, std::min(rerank_depth_of(request_), deepest));
    const auto candidates = std::span(standings).first(count);
    add_bonuses(candidates);
    add_reminders(candidates);
    if (is_question_) add_likeness(std::span(standings).first(deepest));
    raises_ = raise_publications(engine_.globals(), candidates);
  }

  void explain(Hit& hit) {
    if (std::ranges::count(reranked_, hit.doc) != 0) bonuses_.explain(hit.doc, hit.explanation);
    if (const auto found = landmarks_.bonuses().find(hit.doc); found != landmarks_.bonuses().end()) {
      for (std::size_t kind = 0; kind < Landmarks::KindCount; ++kind)
        explain_gains(hit, Landmarks::reasons[kind], std::array{Match{hit.doc, found->second[kind]}});
    }
    explain_gains(hit, "like the best matches", likeness_);
    explain_gains(hit, "like the titles with a word left out", reminders_);
    explain_gains(hit, "published version", raises_);
  }

 private:
  // If the work matches, makes it one of the first `count` standings, which may grow by it.
  Standing* admit(DocId doc, std::vector<Standing>& standings, std::size_t& count) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(standings, doc, &Standing::doc) - standings.begin());
    if (place < count) return &standings[place];
    if (place == standings.size()) {
      const auto score = engine_.score(plan_, doc);
      if (!score) return nullptr;
      const auto [segment, work] = engine_.segments().place(&Extent::works, doc);
      const Row& row = segment->rows[work];
      standings.push_back({0, *score, tie_order(row, segment->id_hashes[work]), doc, row.is_preprint});
    }
    std::swap(standings[place], standings[count]);
    return &standings[count++];
  }

  // Adds the most cited matches and the landmarks to the first `count` standings, and gives how many those
  // now are.
  std::size_t add_notable(std::vector<Standing>& standings, std::size_t count) {
    std::size_t wanted = ranking.most_cited_matches;
    // With fewer, every match is a candidate already.
    if (count >= rerank_depth) {
      const std::vector<DocId> most_cited = most_cited_for(engine_.generation(), plan_);
      engine_.prefetch_texts(std::span(most_cited).first(std::min(wanted, most_cited.size())));
      for (const DocId doc : most_cited) {
        if (admit(doc, standings, count) != nullptr && --wanted == 0) break;
      }
    }
    for (const auto& [doc, amounts] : landmarks_.bonuses()) {
      if (Standing* standing = admit(doc, standings, count))
        standing->score += std::accumulate(amounts.begin(), amounts.end(), Score{0});
    }
    return count;
  }

  void add_bonuses(std::span<Standing> candidates) {
    reranked_.reserve(candidates.size());
    for (const Standing& standing : candidates) reranked_.push_back(standing.doc);
    engine_.prefetch_texts(reranked_);
    if (!is_question_ && request_.left_out.empty()) bonuses_.compare_citations(reranked_);
    for (Standing& standing : candidates) standing.score += bonuses_.total(standing.doc);
  }

  void add_reminders(std::span<Standing> candidates) {
    reminders_ = likeness_to_users(engine_, request_.left_out, reranked_);
    for (std::size_t i = 0; i < reminders_.size(); ++i) candidates[i].score += reminders_[i].score;
  }

  void add_likeness(std::span<Standing> list) {
    std::ranges::partial_sort(
        list, list.begin() + static_cast<std::ptrdiff_t>(std::min(ranking.model_works, list.size())),
        stands_before);
    std::vector<Match> ranked;
    ranked.reserve(list.size());
    for (const Standing& standing : list) ranked.push_back({standing.doc, standing.score});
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
  std::vector<Match> reminders_;
  std::vector<Match> raises_;
};

// At least the best `count`, in no order. Its buffer is cut back to them whenever it has grown well past.
std::vector<Standing> best_of(Engine& engine, const Matches& matches, Sort sort, std::size_t count) {
  Matches contenders;
  const Score least = sort == Sort::Relevance ? score_reached_by(matches, count) : 0;
  if (least != 0)
    std::ranges::copy_if(matches, std::back_inserter(contenders),
                         [&](Match match) { return match.score >= least; });
  const std::size_t most = std::max<std::size_t>(2 * count, 64);
  std::vector<Standing> best;
  best.reserve(std::min(most, matches.size()));
  Standing threshold{};
  for_each_segment(engine.segments(), least != 0 ? contenders : matches,
                   [&](const PlacedSegment& segment, std::span<const Match> within) {
                     for (const auto [doc, score] : within.first(std::min(most, within.size()))) {
                       segment->rows.prefetch(doc - segment.base.works);
                       segment->id_hashes.prefetch(doc - segment.base.works);
                     }
                     for (const auto [doc, score] : within) {
                       const auto work = doc - segment.base.works;
                       const Row& row = segment->rows[work];
                       Standing standing{lead_of(engine.globals(), sort, doc, row, matches), score,
                                         tie_order(row, UINT32_MAX), doc, row.is_preprint};
                       if (stands_before(threshold, standing)) continue;
                       standing.tie_order = tie_order(row, segment->id_hashes[work]);
                       best.push_back(standing);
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
  std::vector<Standing> best =
      best_of(engine, matches, request.sort, std::max(end, reranker ? reranker->depth() : 0));
  if (reranker) reranker->rescore(best);
  select(best, end);
  best.resize(end);
  std::ranges::sort(best, stands_before);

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
