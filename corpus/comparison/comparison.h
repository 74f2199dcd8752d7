// Compares two descriptions field by field. actions.h decides what the result allows.
#pragma once

#include <array>
#include <cstdint>

#include "corpus/comparison/description.h"

namespace citedex {

/// A bit mask of facts about a pair that the fits of its fields do not express.
using Traits = std::uint32_t;

namespace trait {
inline constexpr Traits four_words = 1U << 0;  ///< Both titles have at least this many words.
inline constexpr Traits five_words = 1U << 1;
inline constexpr Traits six_words = 1U << 2;
inline constexpr Traits companions = 1U << 3;     ///< Two parts of a series, or a paper and its erratum.
inline constexpr Traits identified = 1U << 4;     ///< They share an identifier, even a preprint's.
inline constexpr Traits other_version = 1U << 5;  ///< One is a preprint, and the other a publication.
inline constexpr Traits its_preprint = 1U << 6;   ///< `given` is the preprint, and is not dated later.
inline constexpr Traits preprint = 1U << 7;       ///< The work is a preprint.
inline constexpr Traits book = 1U << 8;           ///< Either is a book, and so may have editions.
inline constexpr Traits reprint = 1U << 9;        ///< The work's venue reprints proceedings.
inline constexpr Traits page_range = 1U << 10;    ///< Either has several pages.
inline constexpr Traits first_page = 1U << 11;    ///< The work starts on page 1, as a great many do.
inline constexpr Traits loose_byline = 1U << 12;  ///< The error may be in the work's byline.
inline constexpr Traits derived_venue = 1U << 13;
inline constexpr Traits extracted = 1U << 14;  ///< Either was extracted from a PDF.
inline constexpr Traits far_years = 1U << 15;  ///< They are more than two years apart.
inline constexpr Traits one_dated = 1U << 16;
inline constexpr Traits awaits_issue = 1U << 17;   ///< Of two articles, only one has a volume.
inline constexpr Traits alike_venues = 1U << 18;   ///< Both are journals, conferences or workshops.
inline constexpr Traits borrowed_doi = 1U << 19;   ///< The given DOI is known to be another work's.
inline constexpr Traits printed_later = 1U << 20;  ///< The given year may be that of the printed proceedings.
inline constexpr Traits blank_page = 1U << 21;     ///< The work has one more page, perhaps blank.
inline constexpr Traits notice = 1U << 22;         ///< `given` is an erratum of the work, or a reply to it.
// The caller sets the remaining traits; compare() does not.
inline constexpr Traits same_file = 1U << 23;
inline constexpr Traits same_key = 1U << 24;
inline constexpr Traits keyless = 1U << 25;
inline constexpr Traits copy = 1U << 26;        ///< They have the same key and the same fields.
inline constexpr Traits only_doi = 1U << 27;    ///< They share only a DOI, as a book's chapters may.
inline constexpr Traits catalogued = 1U << 28;  ///< The index holds a catalogue.
}  // namespace trait

struct FieldComparison {
  Fit fit = Fit::Unknown;
  FieldAuthority authority = FieldAuthority::Own;  ///< The authority of the work's field.
};

struct Comparison {
  Fit operator[](Aspect aspect) const { return fields.at(place_of(aspect)).fit; }
  bool has(Traits wanted) const { return (traits & wanted) == wanted; }

  std::array<FieldComparison, aspect_names.size()> fields;
  Traits traits = 0;
};

/// Whether any field has a fit worse than Doubtful, ignoring Unknown.
bool has_difference(const Comparison& comparison);

/// Safe to call from any thread.
Comparison compare(const Description& given, const Description& work, const VenueNames& venue_names = {});

}  // namespace citedex
