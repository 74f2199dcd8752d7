#pragma once

#include "corpus/record/record.h"

namespace citedex {

/// Spells out what BibTeX leaves to its styles, and CSL and RIS need in a field of its own: the link in
/// `howpublished`, an arXiv preprint's link, publisher and number, and the words for a type such as
/// "bathesis".
Record with_implied_fields(Record record);

}  // namespace citedex
