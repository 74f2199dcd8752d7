#pragma once

#include "indexer/merging/member.h"

namespace citedex {

/// Clusters with different dblp keys never merge.
bool have_other_dblp_keys(const Cluster& a, const Cluster& b);

/// Orders the entries by precedence.
void put_in_order(Cluster& cluster);

/// Groups a neighbourhood's entries into works, regardless of the order of their files. An entry is left out
/// only if it is an exact copy and its work already has the maximum number of entries.
std::vector<Cluster> cluster_entries(Members members, const VenueNames& venue_names);

}  // namespace citedex
