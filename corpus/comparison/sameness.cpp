#include "corpus/comparison/sameness.h"

#include <algorithm>
#include <tuple>

#include "corpus/comparison/actions.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

/// Whether `a` takes the role of `given` in compare(). The entry with less information does.
bool takes_given_role(const Description& a, const Description& b) {
  const auto order = [](const Description& one) {
    return std::tuple_cat(std::tuple(one.letters.size(), one.people.size()),
                          std::tie(one.letters, one.record.year, one.record.pages, one.record.venue));
  };
  return order(a) <= order(b);
}

bool give_same_fields(const Record& a, const Record& b) {
  const auto gaps = [](const Record& record) {
    return std::array{byline_of(record).empty(), record.year == 0, record.venue.empty(),
                      record.volume.empty(), record.pages.empty()};
  };
  return gaps(a) == gaps(b);
}

/// A thesis is marked as such on its title page, so an unmarked PDF with the same title is the paper derived
/// from it.
bool is_paper_of_thesis(const Record& pdf, const Record& other) {
  return pdf.extracted && !pdf.type.ends_with("thesis") && other.type.ends_with("thesis");
}

}  // namespace

Comparison compare_entries(const Description& a, const Description& b, const VenueNames& venue_names) {
  return takes_given_role(a, b) ? compare(a, b, venue_names) : compare(b, a, venue_names);
}

Fit compare_entry_titles(const Description& a, const Description& b) {
  return takes_given_role(a, b) ? compare_titles(a, b) : compare_titles(b, a);
}

double sureness_by_identifier(const Description& a, const Description& b) {
  if (const auto key = dblp_key(a.record); !key.empty() && key == dblp_key(b.record)) return sure_by_dblp_key;
  const std::string_view shared = shared_identifier(a, b);
  if (shared.empty()) return 0;
  const bool is_only_doi = shared.starts_with("doi:") && !is_arxiv_doi(shared.substr(4));
  // Skips the full comparison, since thousands of abstracts may share a supplement's DOI.
  if (is_only_doi && (a.record.pages.empty() || b.record.pages.empty())) {
    if (const Fit title = compare_entry_titles(a, b); title == Fit::Similar || title == Fit::Different)
      return 0;
  }
  Comparison c = compare_entries(a, b);
  if (is_only_doi) c.traits |= trait::only_doi;
  if (!allows(Action::MergeByIdentifier, c)) return 0;
  return sure_by_identifier + title_overlap(a.record.title, b.record.title);
}

std::optional<double> sureness_by_fields(const Description& a, const Description& b, Circumstances given,
                                         const VenueNames& venue_names) {
  const std::optional<double> too_little = given.same_file ? std::nullopt : std::optional(0.0);
  if (compare_entry_titles(a, b) > Fit::Garbled) return too_little;
  // Skips the full comparison, since many entries share a title such as "Editorial".
  if (!a.record.doi.empty() && !b.record.doi.empty() && a.record.doi != b.record.doi) return std::nullopt;
  if (is_paper_of_thesis(a.record, b.record) || is_paper_of_thesis(b.record, a.record)) return std::nullopt;
  Comparison c = compare_entries(a, b, venue_names);
  if (given.same_file) c.traits |= trait::same_file;
  if (given.same_key && give_same_fields(a.record, b.record)) c.traits |= trait::copy;
  const Ruling ruling = ruling_on(Action::Merge, c);
  if (ruling != Ruling::Yes) return ruling == Ruling::Open ? too_little : std::nullopt;
  if (c.has(trait::copy) && c[Aspect::Title] == Fit::Same && !has_difference(c)) return sure_as_copy;
  using enum Aspect;
  const auto agreeing = std::ranges::count_if(std::array{Title, Year, Venue, Volume, Number, Pages, Edition},
                                              [&](Aspect aspect) { return c[aspect] == Fit::Same; });
  // A PDF from arXiv is stamped, so an unstamped PDF more likely belongs to the publication than to its
  // preprint.
  const bool is_second_best = c.has(trait::extracted) && is_preprint(a.record) != is_preprint(b.record);
  return sure_by_fields + 0.1 * static_cast<double>(agreeing) - (is_second_best ? 0.25 : 0);
}

double edit_likeness(const Description& now, const Description& then) {
  const auto ours = dblp_key(now.record);
  const auto theirs = dblp_key(then.record);
  if (!ours.empty() && !theirs.empty()) return ours == theirs ? 2 * sure_by_dblp_key : 0;
  const bool same_key = !now.record.id.empty() && now.record.id == then.record.id;
  if (const double sure = sureness_by_identifier(now, then); sure != 0) return sure + (same_key ? 1 : 0);
  const bool is_placed = !now.record.pages.empty() && !then.record.pages.empty();
  if (!same_key && !is_placed && compare_entry_titles(now, then) > Fit::Garbled) return 0;
  Comparison c = compare_entries(now, then);
  if (same_key) c.traits |= trait::same_key;
  if (now.record.id.empty() && then.record.id.empty()) c.traits |= trait::keyless;
  if (!allows(Action::Replace, c)) return 0;
  return (same_key ? 1 : 0.5) + title_overlap(now.record.title, then.record.title);
}

}  // namespace citedex
