#pragma once

#include <string_view>
#include <vector>

#include "indexer/store/generation.h"

namespace citedex {

/// The live works with this id. Failing that, those with this identifier, which dblp may give to several
/// works. Failing that, those that had this citation key before a merge, unless the key is a retired id.
std::vector<DocId> works_identified_by(const Generation& generation, std::string_view text);

/// The first work of works_identified_by(). Throws NotFoundError if there is none.
DocId find_work(const Generation& generation, std::string_view text);

/// Like find_work(), but throws Error if several works match.
DocId find_only_work(const Generation& generation, std::string_view text);

}  // namespace citedex
