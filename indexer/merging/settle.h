// As entries come and go, keeps a draft's works equal to those of a fresh build. This is called settling.
// Works that change are marked as deleted and written to a new segment.
#pragma once

#include <cstdint>
#include <vector>

#include "indexer/intake/intake.h"

namespace citedex {

/// Reads the feed. Each new entry replaces its previous version, joins the work that it describes, or becomes
/// a work with a new id. Entries that have left a file are set aside in a source of their own, or dropped
/// with `feed.syncs`. Returns the sources that were read.
std::vector<std::uint32_t> take_in_and_settle(const Feed& feed, const UpdateListener& listener,
                                              const WriteContext& context, Draft& draft, UpdateReply& reply);

/// Clusters these works again, with their whole neighbourhoods.
void settle_works(std::vector<DocId> docs, const WriteContext& context, Draft& draft);

/// Removes all entries of these sorted sources, including their deleted entries. The reply has only `dropped`
/// and `moved`.
UpdateReply take_out_sources(const std::vector<std::uint32_t>& sources, const WriteContext& context,
                             Draft& draft);

void take_out_entries(std::vector<EntryAddress> entries, const WriteContext& context, Draft& draft);

}  // namespace citedex
