// Scores the confidence that two entries describe one work. A wrong merge loses a work, while a missed one
// only shows it twice, so doubtful pairs stay apart.
#pragma once

#include <optional>

#include "corpus/comparison/comparison.h"

namespace citedex {

// Confidence levels. 0 means "not known to be one work".
inline constexpr double sure_by_fields = 1;  ///< Each further field that agrees adds a little.
inline constexpr double sure_as_copy = 1.9;  ///< The entries have the same key and the same fields.
inline constexpr double sure_by_identifier = 2;
inline constexpr double sure_by_dblp_key = 4;

/// Like compare(), but symmetric: the order of `a` and `b` makes no difference.
Comparison compare_entries(const Description& a, const Description& b, const VenueNames& venue_names = {});

/// Like compare_entries(), for the titles alone. Any fit up to Garbled means two spellings of one title.
Fit compare_entry_titles(const Description& a, const Description& b);

double sureness_by_identifier(const Description& a, const Description& b);

struct Circumstances {
  bool same_file = false;  ///< Two entries in one file are usually meant as two works.
  bool same_key = false;
};

/// Returns nothing if the two cannot be one work, and 0 if there is too little evidence.
std::optional<double> sureness_by_fields(const Description& a, const Description& b, Circumstances given,
                                         const VenueNames& venue_names = {});

/// Scores how likely a file's new entry `now` is an edit of its removed entry `then`; 0 if it is not. An
/// equal key alone is never enough, since the next download may give the key to another work.
double edit_likeness(const Description& now, const Description& then);

}  // namespace citedex
