#pragma once

#include "indexer/merging/member.h"

namespace citedex {

/// Sets `former` in each new entry that is an edit of an entry that has left the same file, and passes on the
/// old entry's ids. Each old entry is matched at most once. In `piped_source` an edit must keep its key,
/// since each run may pipe a different file.
void find_previous_versions(const Members& arrivals, const Members& departures, std::uint32_t piped_source);

}  // namespace citedex
