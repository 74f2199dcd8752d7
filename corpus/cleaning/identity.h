// Normalises a record's id and identifiers, whichever fields its source put them in.
#pragma once

#include "corpus/record/record.h"

namespace citedex {

/// Brings `id`, `doi`, `identifiers`, `urls`, `stream` and `crossref` to the forms that record.h states.
/// Displaced values go to `extra`: a citation key as "citekey", an invalid DOI as "invalid-doi", and an
/// identifier of an unknown scheme as "identifier".
void settle_identity(Record& record);

}  // namespace citedex
