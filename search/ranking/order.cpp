#include "search/ranking/order.h"

#include <algorithm>
#include <tuple>

#include "search/citations/graph.h"
#include "search/matching/by_segment.h"
#include "search/ranking/bonuses.h"
#include "search/ranking/feedback.h"

namespace citedex {
namespace {

// Fixed, so that every page is cut from one and the same order.
constexpr std::size_t short_list_size = leaders_per_word;
constexpr std::size_t feedback_list_size = 300;

/// Larger is better.
struct Standing {
  std::uint32_t lead;  ///< What the request sorts by.
  Score score;
  std::uint64_t tie_order;
  DocId doc;

  auto operator<=>(const Standing&) const = default;
};

std::uint32_t lead_of(const Links& links, Sort sort, DocId doc, const Row& row) {
  if (sort != Sort::Citations || links.citing_works.size() == 0) return sort == Sort::Year ? row.year : 0;
  return static_cast<std::uint32_t>(
      links.citing_works[row.is_preprint ? main_version(links, doc) : doc].size());
}

// Gives how much each publication had to be raised to stand before its preprint.
std::vector<Match> raise_publications(const Links& links, std::span<Standing> short_list) {
  std::vector<Match> raises;
  for (const Standing& preprint : short_list) {
    if (links.publications.size() == 0) break;
    const auto publication = std::ranges::find(short_list, main_version(links, preprint.doc), &Standing::doc);
    if (publication == short_list.end() || publication->score >= preprint.score) continue;
    raises.push_back({publication->doc, preprint.score - publication->score});
    publication->score = preprint.score;
  }
  return raises;
}

/// Reorders the best matches. No gain is negative, so those that it touches stay above all the rest.
class SecondLook {
 public:
  SecondLook(const Workspace& workspace, const Plan& plan, const Request& request)
      : workspace_(workspace),
        is_question_(request.any && plan.sought_terms().size() > 1),
        bonuses_(workspace, plan, is_question_) {}

  /// How many of the best it needs, if there are so many.
  std::size_t depth() const { return is_question_ ? feedback_list_size : short_list_size; }

  void reorder(std::span<Standing> best) {
    const auto short_list = best.first(std::min(short_list_size, best.size()));
    add_bonuses(short_list);
    if (is_question_) {
      std::ranges::sort(short_list, std::greater());
      add_likeness(best.first(std::min(depth(), best.size())));
    }
    raises_ = raise_publications(workspace_.links(), short_list);
    std::ranges::sort(short_list, std::greater());
  }

  void explain(Hit& hit) {
    if (std::ranges::count(short_listed_, hit.doc) != 0) bonuses_.explain(hit.doc, hit.explanation);
    explain_gains(hit, "like the best matches", likeness_);
    explain_gains(hit, "published version", raises_);
  }

 private:
  void add_bonuses(std::span<Standing> short_list) {
    short_listed_.reserve(short_list.size());
    for (const Standing& standing : short_list) short_listed_.push_back(standing.doc);
    bonuses_.prefetch(short_listed_);
    for (Standing& standing : short_list) standing.score += bonuses_.total(standing.doc);
  }

  void add_likeness(std::span<Standing> list) {
    std::vector<Match> ranked;
    ranked.reserve(list.size());
    for (const Standing& standing : list) ranked.push_back({standing.doc, standing.score});
    likeness_ = likeness_to_best(workspace_.generation(), ranked);
    if (likeness_.empty()) return;
    for (std::size_t i = 0; i < list.size(); ++i) list[i].score += likeness_[i].score;
    std::ranges::sort(list, std::greater());
  }

  static void explain_gains(Hit& hit, const char* reason, std::span<const Match> gains) {
    for (const Match gain : gains) {
      if (gain.doc == hit.doc && gain.score != 0)
        hit.explanation.push_back({reason, gain.score / score_unit});
    }
  }

  const Workspace& workspace_;
  bool is_question_;
  Bonuses bonuses_;
  std::vector<DocId> short_listed_;
  std::vector<Match> likeness_;
  std::vector<Match> raises_;
};

// Keeps a buffer of candidates that is cut back to `count` whenever it has doubled.
std::vector<Standing> best_of(const Workspace& workspace, const Matches& matches, Sort sort,
                              std::size_t count) {
  std::vector<Standing> best;
  Standing bar{};
  const auto cut = [&] {
    const auto last = best.begin() + static_cast<std::ptrdiff_t>(count) - 1;
    std::ranges::nth_element(best, last, std::greater());
    bar = *last;
    best.resize(count);
  };
  for_each_segment(workspace.segments(), matches,
                   [&](const PlacedSegment& segment, std::span<const Match> within) {
                     for (const auto [doc, score] : within) {
                       if (sort == Sort::Relevance && score < bar.score) continue;
                       const auto work = doc - segment.base.works;
                       const Row& row = segment->rows[work];
                       Standing standing{lead_of(workspace.links(), sort, doc, row), score,
                                         tie_order(row, UINT32_MAX), doc};
                       if (standing < bar) continue;
                       standing.tie_order = tie_order(row, segment->id_hashes[work]);
                       best.push_back(standing);
                       if (best.size() == 2 * count) cut();
                     }
                   });
  if (best.size() > count) cut();
  std::ranges::sort(best, std::greater());
  return best;
}

}  // namespace

std::vector<Hit> page_of_hits(Workspace& workspace, const Matches& matches, const Request& request,
                              const Plan* plan) {
  if (request.offset >= matches.size()) return {};
  const std::size_t left = matches.size() - request.offset;
  const std::size_t end = request.offset + (request.limit == 0 ? left : std::min(request.limit, left));
  std::optional<SecondLook> second_look;
  if (plan != nullptr && request.sort == Sort::Relevance && !plan->sought_terms().empty())
    second_look.emplace(workspace, *plan, request);
  std::vector<Standing> best =
      best_of(workspace, matches, request.sort, std::max(end, second_look ? second_look->depth() : 0));
  if (second_look) second_look->reorder(best);

  std::vector<Hit> hits;
  hits.reserve(end - request.offset);
  for (std::size_t rank = request.offset; rank < end; ++rank) {
    Hit& hit = hits.emplace_back(Hit{best[rank].doc, best[rank].score / score_unit});
    if (request.explain && plan != nullptr) {
      hit.explanation = explain_words(workspace, *plan, hit.doc);
      if (second_look) second_look->explain(hit);
    }
  }
  return hits;
}

}  // namespace citedex
