#pragma once

#include "corpus/record/record.h"

namespace citedex {

/// Adds the fields that BibTeX styles infer but CSL and RIS need spelled out: the link in `howpublished`, an
/// arXiv preprint's link, publisher and number, and the words for a type such as "bathesis".
Record with_implied_fields(Record record);

}  // namespace citedex
