// One comparison function for each field. `given` comes first, and the work second. Safe to call from any
// thread.
#pragma once

#include <string_view>

#include "corpus/comparison/description.h"

namespace citedex {

Fit compare_titles(const Description& given, const Description& work);
Fit compare_bylines(const Description& given, const Description& work);
Fit compare_years(const Description& given, const Description& work);
/// Without `facts`, only the two venue names are compared. With it, the work's `track` and `venue_names`
/// are used too.
Fit compare_venues(const Record& given, const Record& work, const IndexFacts* facts = nullptr,
                   const VenueNames& venue_names = {});
/// "435" and "435-47" are the same as "435-447".
Fit compare_pages(std::string_view given, std::string_view listed);
/// Catalogues often end a work on the page before the next one starts.
bool ends_a_page_early(std::string_view given, std::string_view listed);
/// Compares volume or issue numbers, including double ones such as "3-4".
Fit compare_labels(std::string_view given, std::string_view listed);
Fit compare_editions(std::string_view given, std::string_view listed);
Fit compare_types(const Record& given, const Record& work);
/// A DOI that the work's record lacks is Doubtful if its prefix suits the work, and Garbled if it does not.
Fit compare_dois(const Description& given, const Description& work);
Fit compare_arxiv_ids(const Description& given, const Description& work);
/// Returns Different if both have an identifier of the same scheme, but they share none.
Fit compare_identifiers(const Description& given, const Description& work);

/// Whether a name in the work's byline looks like a rare misspelling of a name in `given`. Requires
/// `work.facts`.
bool may_be_misprinted(const Description& given, const Description& work);
/// Whether the bylines have the same people in another order.
bool is_reordered(const Description& given, const Description& work);

/// The share of their words that two titles have in common, from 0 to 1.
double title_overlap(std::string_view a, std::string_view b);

/// Whether the titles are those of two parts of a series, or of a paper and its erratum.
bool are_companion_titles(const Description& a, const Description& b);

/// Whether the given title is that of an erratum, a retraction or a reply to the work.
bool is_notice_of(const Description& given, const Description& work);

/// An identifier that both have, or "". A paper's mention of its preprint's arXiv id does not count.
std::string_view shared_identifier(const Description& a, const Description& b);

/// Whether the prefix of `doi` is that of a publisher that `text` names.
bool is_doi_of_publisher(std::string_view doi, std::string_view text);

/// Whether the venue is a series or a newsletter that reprints proceedings.
bool reprints_proceedings(std::string_view venue);

}  // namespace citedex
