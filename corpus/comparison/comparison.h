// Compares two descriptions once, field by field. What may then be done is for actions.h to say.
#pragma once

#include <array>
#include <cstdint>

#include "corpus/comparison/description.h"

namespace citedex {

/// Facts about a pair that no single field's fit tells.
using Traits = std::uint32_t;

namespace trait {
inline constexpr Traits four_words = 1U << 0;  ///< Both titles have at least so many.
inline constexpr Traits five_words = 1U << 1;
inline constexpr Traits six_words = 1U << 2;
inline constexpr Traits companions = 1U << 3;  ///< The titles are those of two parts, or one is an erratum.
inline constexpr Traits identified = 1U << 4;  ///< They share an identifier, if only a preprint's.
inline constexpr Traits other_version = 1U << 5;  ///< One is a preprint, and the other a publication.
inline constexpr Traits its_preprint = 1U << 6;   ///< The given one is the preprint, and is not the later.
inline constexpr Traits preprint = 1U << 7;       ///< The work is one.
inline constexpr Traits book = 1U << 8;           ///< Either is one, and so may have editions.
inline constexpr Traits reprint = 1U << 9;        ///< The work's venue prints proceedings again.
inline constexpr Traits page_range = 1U << 10;    ///< Either has several pages.
inline constexpr Traits first_page = 1U << 11;    ///< The work starts on page 1, as a great many do.
inline constexpr Traits loose_byline = 1U << 12;  ///< The work's byline may be the faulty one.
inline constexpr Traits derived_venue = 1U << 13;
inline constexpr Traits extracted = 1U << 14;  ///< Either was read off a PDF.
inline constexpr Traits far_years = 1U << 15;  ///< They are more than two years apart.
inline constexpr Traits one_dated = 1U << 16;
inline constexpr Traits awaits_issue = 1U << 17;   ///< Of two articles, only one has a volume.
inline constexpr Traits alike_venues = 1U << 18;   ///< Both are journals, conferences or workshops.
inline constexpr Traits borrowed_doi = 1U << 19;   ///< The given DOI is known to be another work's.
inline constexpr Traits printed_later = 1U << 20;  ///< The given year may be that of the printed proceedings.
inline constexpr Traits blank_page = 1U << 21;     ///< The work has one page more, which may be an empty one.
inline constexpr Traits notice = 1U << 22;  ///< The given one is an erratum of the work, or a reply to it.
// The caller adds these.
inline constexpr Traits same_file = 1U << 23;
inline constexpr Traits same_key = 1U << 24;
inline constexpr Traits keyless = 1U << 25;
inline constexpr Traits copy = 1U << 26;        ///< Under one key, they give the same fields.
inline constexpr Traits only_doi = 1U << 27;    ///< All that they share is a DOI, as a book's chapters may.
inline constexpr Traits catalogued = 1U << 28;  ///< The index holds a catalogue.
}  // namespace trait

struct FieldComparison {
  Fit fit = Fit::Unknown;
  FieldAuthority authority = FieldAuthority::Own;  ///< Of the work's field.
};

struct Comparison {
  Fit operator[](Aspect aspect) const { return fields.at(place_of(aspect)).fit; }
  bool has(Traits wanted) const { return (traits & wanted) == wanted; }

  std::array<FieldComparison, aspect_names.size()> fields;
  Traits traits = 0;
};

/// Whether some field departs by more than a doubt.
bool has_difference(const Comparison& comparison);

/// Safe to call from any thread.
Comparison compare(const Description& given, const Description& work, const VenueNames& venue_names = {});

}  // namespace citedex
