#include "corpus/comparison/reference_match.h"

#include <algorithm>

#include "corpus/comparison/actions.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/printed/parts.h"
#include "corpus/comparison/printed/titles.h"

namespace citedex {
namespace {

/// Works whose scores are closer than this fit equally well.
constexpr double least_lead = 1;

// clang-format off
/// The points that a field adds to a candidate's score, with a column for each Fit.
constexpr auto fit_points = std::to_array<std::pair<Aspect, std::array<double, 10>>>({
    {Aspect::Title,   {100, 100, 80, 80, 65, 65, 20,  20,   0, 40}},
    {Aspect::Authors, { 30,  30, 30, 30, 20, 20, 20,  20, -40,  0}},
    {Aspect::Year,    { 14,  14, -4, -4,  0,  0,  0,   0, -12,  0}},
    {Aspect::Venue,   { 18,  18,  2,  0,  0,  0,  0,  -8,  -8,  0}},
    {Aspect::Pages,   { 18,  18, 18, 10,  0,  0,  0,  -8,  -8,  0}},
    {Aspect::Volume,  {  5,   5,  0,  0,  0,  0,  0,  -3,  -3,  0}},
    {Aspect::Number,  {  2,   2,  0,  0,  0,  0,  0,  -2,  -2,  0}},
});
// clang-format on

double candidate_score(const ComparedWork& candidate) {
  const Comparison& c = candidate.comparison;
  // A reference to a publication often gives its preprint's id too, so that id does not single out the
  // preprint.
  const bool is_named = c.has(trait::identified) && !c.has(trait::preprint | trait::other_version);
  double score = 6 * candidate.venue_overlap + (is_named ? 35 : 0) - (c.has(trait::preprint) ? 2 : 0);
  for (const auto& [aspect, points] : fit_points) score += points.at(static_cast<std::size_t>(c[aspect]));
  return score;
}

// Whether two candidates are records of the same work, so that their tie does not make the match unsure.
bool are_twins(const Record& a, const Record& b) {
  const Comparison c = compare(Description(a), Description(b));
  return c.has(trait::five_words) && c[Aspect::Venue] != Fit::Doubtful && !has_difference(c);
}

Record as_record(const Reference& reference) {
  Record record;
  record.title = reference.title;
  if (!reference.author.empty()) record.authors.push_back({reference.author});
  record.venue = reference.venue;
  record.year = reference.year;
  record.volume = reference.volume;
  record.pages = reference.page;
  return record;
}

template <typename Given>
std::optional<std::size_t> choose_surely(const Given& given, std::span<const Record> candidates) {
  std::vector<ComparedWork> compared;
  compared.reserve(candidates.size());
  for (const Record& work : candidates) compared.push_back(compared_work(given, Description(work)));
  const auto choice = choose_work(compared);
  return choice && choice->is_sure ? std::optional(choice->place) : std::nullopt;
}

}  // namespace

ComparedWork compared_work(const Description& given, const Description& work) {
  return {&work.record, compare(given, work), title_overlap(given.record.venue, work.record.venue)};
}

ComparedWork compared_work(const PrintedText& given, const Description& work) {
  const PrintedParts parts = locate_parts(given, work);
  ComparedWork result = compared_work(parts.description(), work);
  if (parts.is_title_of_container) result.comparison.fields[place_of(Aspect::Title)].fit = Fit::Different;
  return result;
}

std::optional<Choice> choose_work(std::span<const ComparedWork> candidates) {
  std::vector<std::pair<double, std::size_t>> ranked;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (allows(Action::Show, candidates[i].comparison))
      ranked.emplace_back(candidate_score(candidates[i]), i);
  }
  if (ranked.empty()) return std::nullopt;
  std::ranges::sort(ranked, [&](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first
                              : candidates[a.second].work->id < candidates[b.second].work->id;
  });
  const double best_score = ranked.front().first;
  const std::size_t best = ranked.front().second;
  const bool has_rival = std::any_of(ranked.begin() + 1, ranked.end(), [&](const auto& other) {
    return best_score - other.first < least_lead &&
           !are_twins(*candidates[best].work, *candidates[other.second].work);
  });
  return Choice{best, !has_rival && allows(Action::Link, candidates[best].comparison)};
}

std::vector<std::string> possible_titles(const Reference& reference) {
  if (!reference.title.empty()) return {reference.title};
  return possible_titles(PrintedText(reference.text));
}

std::optional<std::size_t> choose_cited(const Reference& reference, std::span<const Record> candidates) {
  if (candidates.empty()) return std::nullopt;
  const Record fields = as_record(reference);
  Description given(fields);
  given.has_others = true;
  const auto by_fields = choose_surely(given, candidates);
  if (by_fields || !reference.title.empty() || reference.text.empty()) return by_fields;
  return choose_surely(PrintedText(reference.text), candidates);
}

}  // namespace citedex
