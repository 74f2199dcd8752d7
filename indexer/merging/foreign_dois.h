#pragma once

#include "indexer/merging/member.h"

namespace citedex {

/// Removes the DOI from an entry from a PDF if other entries give that DOI only to other works. A DOI read
/// from a page is a guess. It must not find the PDF in place of its true owner, nor keep the PDF from merging
/// with its own record.
void drop_foreign_dois(const Members& members);

}  // namespace citedex
