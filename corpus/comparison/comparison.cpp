#include "corpus/comparison/comparison.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"

namespace citedex {
namespace {

/// Whether the entry cites proceedings as a book of a series, which may appear well after the conference.
bool cites_printed_volume(const Record& record) {
  return !record.volume.empty() || !record.series.empty() ||
         contains_any(lower_ascii(record.venue), {"advances in", "revised"});
}

bool spans_pages(const Record& record) {
  const auto ends = split(record.pages, "-");
  return ends.size() == 2 && ends.front() != ends.back();
}

// Whether both venues are of the same kind: journal, conference or workshop. An acronym may not resemble the
// venue's name, so the kind is what tells a paper from its journal or workshop version.
bool have_one_kind_of_venue(const Record& a, const Record& b) {
  const auto is_workshop = [](const Record& record) {
    return contains_keyword(record.venue, cue::workshop) || contains(record.venue, "@");
  };
  return (a.type == b.type || a.type == "misc" || b.type == "misc") && is_workshop(a) == is_workshop(b);
}

// Catalogues misspell names, and take their order from a submission form and not from the paper.
bool has_loose_byline(const Description& given, const Description& work) {
  return work.has_others || work.record.order_uncertain ||
         (work.facts != nullptr && (may_be_misprinted(given, work) || is_reordered(given, work)));
}

Traits traits_of(const Description& given, const Description& work) {
  const Record& a = given.record;
  const Record& b = work.record;
  const std::size_t words = std::min(given.words.size(), work.words.size());
  const bool is_to_preprint = cites_preprint(a);
  const bool is_of_preprint = is_preprint(b);
  const std::initializer_list<std::pair<Traits, bool>> facts = {
      {trait::four_words, words >= 4},
      {trait::five_words, words >= 5},
      {trait::six_words, words >= 6},
      {trait::companions, are_companion_titles(given, work)},
      {trait::notice, is_notice_of(given, work)},
      {trait::identified,
       std::ranges::find_first_of(given.identifiers, work.identifiers) != given.identifiers.end()},
      {trait::other_version, is_to_preprint != is_of_preprint && !(is_of_preprint ? a : b).venue.empty()},
      {trait::its_preprint, is_to_preprint && !is_of_preprint && a.year <= b.year},
      {trait::preprint, is_of_preprint},
      {trait::book, a.type == "book" || b.type == "book"},
      {trait::reprint, work.facts != nullptr && reprints_proceedings(b.venue)},
      {trait::page_range, spans_pages(a) || spans_pages(b)},
      {trait::first_page, b.pages.starts_with("1-")},
      {trait::loose_byline, has_loose_byline(given, work)},
      {trait::derived_venue, b.venue_derived},
      {trait::extracted, a.extracted || b.extracted},
      {trait::far_years, std::abs(a.year - b.year) > 2},
      {trait::one_dated, (a.year == 0) != (b.year == 0)},
      {trait::awaits_issue,
       a.type == "article" && b.type == "article" && a.volume.empty() != b.volume.empty()},
      {trait::borrowed_doi, work.facts != nullptr && !a.doi.empty() && a.doi != b.doi &&
                                work.facts->names_other_work("doi:" + a.doi)},
      {trait::printed_later,
       b.type == "inproceedings" && a.year > b.year && a.year <= b.year + 2 && cites_printed_volume(a)},
      {trait::blank_page, ends_a_page_early(a.pages, b.pages)},
      {trait::alike_venues, have_one_kind_of_venue(a, b)},
  };
  Traits traits = 0;
  for (const auto& [one, holds] : facts) traits |= holds ? one : 0;
  return traits;
}

}  // namespace

bool has_difference(const Comparison& comparison) {
  // Identifiers are left out, since two databases may give one work different ids.
  const auto fields = std::span(comparison.fields).first(place_of(Aspect::Identifiers));
  return std::ranges::any_of(
      fields, [](const FieldComparison& one) { return one.fit > Fit::Doubtful && one.fit != Fit::Unknown; });
}

Comparison compare(const Description& given, const Description& work, const VenueNames& venue_names) {
  const Record& a = given.record;
  const Record& b = work.record;
  const std::array<Fit, aspect_names.size()> fits = {
      compare_titles(given, work),
      compare_bylines(given, work),
      compare_years(given, work),
      compare_venues(a, b, work.facts, venue_names),
      compare_labels(given.text_of(Aspect::Volume), work.text_of(Aspect::Volume)),
      compare_labels(a.number, b.number),
      // A book's `pages` is a page count, not a range.
      b.type == "book" ? Fit::Unknown : compare_pages(a.pages, b.pages),
      compare_editions(a.edition, b.edition),
      compare_types(a, b),
      compare_dois(given, work),
      compare_arxiv_ids(given, work),
      compare_identifiers(given, work),
  };
  Comparison result{.traits = traits_of(given, work)};
  for (std::size_t i = 0; i < fits.size(); ++i) result.fields.at(i) = {fits.at(i), work.authorities.at(i)};
  // A journal that has since shortened its name is listed under the new one.
  if (work.facts != nullptr && result[Aspect::Venue] == Fit::Different &&
      result[Aspect::Volume] == Fit::Same && result[Aspect::Pages] == Fit::Same &&
      a.venue.starts_with(b.venue + ' ') && b.type == "article")
    result.fields[place_of(Aspect::Venue)].fit = Fit::Doubtful;
  return result;
}

}  // namespace citedex
