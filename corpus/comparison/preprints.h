// Tells preprints, such as those on arXiv, from publications.
#pragma once

#include "corpus/record/record.h"

namespace citedex {

bool is_preprint(const Record& record);

/// Like is_preprint(), but also accepts the looser wordings that references use.
bool cites_preprint(const Record& given);

/// Whether one is a preprint and the other says where it was published.
bool are_different_versions(const Record& a, const Record& b);

}  // namespace citedex
