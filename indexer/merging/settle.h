// Keeps a draft's works what a fresh build would make of their entries, as entries come and go. Works that
// change are marked deleted and written to one more segment.
#pragma once

#include <cstdint>
#include <vector>

#include "indexer/intake/intake.h"

namespace citedex {

/// Takes in the feed. Each new entry replaces its old self, joins the work that it describes, or gets an id
/// that no other work has. What has left a file is set aside in a source of its own, or with `feed.syncs`
/// dropped. Gives the sources that were read.
std::vector<std::uint32_t> take_in_and_settle(const Feed& feed, const UpdateListener& listener,
                                              const WriteContext& context, Draft& draft, UpdateReply& reply);

/// Settles these works anew, with all that they have to do with.
void settle_works(std::vector<DocId> docs, const WriteContext& context, Draft& draft);

/// Takes out all that these sources gave, with their deleted entries. They are in order. The reply has
/// `dropped` and `moved`.
UpdateReply take_out_sources(const std::vector<std::uint32_t>& sources, const WriteContext& context,
                             Draft& draft);

void take_out_entries(std::vector<EntryAddress> entries, const WriteContext& context, Draft& draft);

}  // namespace citedex
