#include "search/ranking/order.h"

#include <algorithm>
#include <tuple>

#include "search/citations/graph.h"
#include "search/matching/by_segment.h"
#include "search/ranking/bonuses.h"

namespace citedex {
namespace {

// Fixed, so that every page is cut from one and the same order.
constexpr std::size_t short_list_size = leaders_per_word;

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
  const bool reranks = plan != nullptr && request.sort == Sort::Relevance && !plan->sought_terms().empty();
  const std::size_t short_list = reranks ? std::min(short_list_size, matches.size()) : 0;
  std::vector<Standing> best = best_of(workspace, matches, request.sort, std::max(end, short_list));

  // Bonuses are never negative, so the short list stays above all the rest.
  std::optional<Bonuses> bonuses;
  if (reranks) bonuses.emplace(workspace, *plan);
  for (Standing& standing : std::span(best).first(short_list)) standing.score += bonuses->total(standing.doc);
  const auto raises = raise_publications(workspace.links(), std::span(best).first(short_list));
  std::ranges::sort(std::span(best).first(short_list), std::greater());

  std::vector<Hit> hits;
  hits.reserve(end - request.offset);
  for (std::size_t rank = request.offset; rank < end; ++rank) {
    Hit& hit = hits.emplace_back(Hit{best[rank].doc, best[rank].score / score_unit});
    if (request.explain && plan != nullptr) {
      hit.explanation = explain_words(workspace, *plan, hit.doc);
      if (rank < short_list) bonuses->explain(hit.doc, hit.explanation);
      for (const Match raise : raises) {
        if (raise.doc == hit.doc) hit.explanation.push_back({"published version", raise.score / score_unit});
      }
    }
  }
  return hits;
}

}  // namespace citedex
