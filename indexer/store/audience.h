// What a reader may see of an index.
//
// The public sees the index as it would be without the PDFs. In that view, each work with a private entry is
// deleted, and one more segment holds those works again without such entries. The view has its own global
// tables, so matches, counts, people, venues and citations all agree without any filter in a search.
#pragma once

#include "indexer/store/manifest.h"

namespace citedex {

enum class Audience { Owner, Public };

/// The format of all the source's entries, or "piped" for standard input, whose format may change from run to
/// run.
std::string sure_format(const SourceSummary& source);

/// The manifest for the public names the public view's folders, and replaces each source's path by its format
/// and a number.
Manifest as_seen_by(Audience audience, Manifest manifest);

}  // namespace citedex
