// A work's references in one piece of text, as Scopus and vispubdata give them.
#pragma once

#include <string_view>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// Semicolons separate the items, each an identifier or a reference in one of Scopus's styles:
///   Tarn, W., Plaum, O., Title (2001) Venue, 12 (3), pp. 45-67
///   Tarn W., Plaum O., Title, Venue, 12, 3, pp. 45-67, (2001)
///   Tarn, Wen; Plaum, Odo, Title, Venue, 12, 3, pp. 45-67, (2001)
/// A bare number is a count of references, and gives an empty list.
std::vector<Reference> parse_reference_list(std::string_view list);

}  // namespace citedex
