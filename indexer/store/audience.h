// What a reader may see of an index.
//
// The public sees the index that its files would have made without the PDFs. For that view, each work with a
// private entry is deleted, and one more segment holds those works again without such entries. The view has
// links of its own, so matches, counts, people, venues and citations all agree with no filter in any search.
#pragma once

#include "indexer/store/manifest.h"

namespace citedex {

enum class Audience { Owner, Public };

/// The format that all entries of the source were read in, or "piped": each run may pipe in another.
std::string sure_format(const SourceSummary& source);

/// For the public, it names the view's folders, and calls each source by its format and a number.
Manifest as_seen_by(Audience audience, Manifest manifest);

}  // namespace citedex
