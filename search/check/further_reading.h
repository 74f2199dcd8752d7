#pragma once

#include "corpus/readers/manuscript.h"
#include "search/searcher.h"

namespace citedex {

/// Suggests what to read or cite next. The manuscript itself and its references are left out. A reference
/// that the index lacks contributes its words.
Reply further_reading(const Manuscript& manuscript, Searcher& searcher, const Request& request);

}  // namespace citedex
