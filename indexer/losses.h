// Guards against data loss. An entry is dropped only with proof that it is gone, and many entries only with
// `force`.
#pragma once

#include "indexer/draft/draft.h"
#include "indexer/update.h"

namespace citedex {

/// What a run has seen of the files that it was given.
struct Seen {
  std::vector<std::uint32_t> sources;  ///< The sources that were read, sorted.
  std::vector<std::string> members;    ///< The paths of all members of the archives that were read.
};

/// The sources within the request's paths whose files are known to be gone, sorted. For each other source
/// that was not read, `listener` is told why it stays.
std::vector<std::uint32_t> sources_gone(const UpdateRequest& request, const Seen& seen, const Draft& draft,
                                        const UpdateListener& listener);

/// Throws Error if the run has dropped much of what its sources held `before`, or has replaced a dump by an
/// older one.
void refuse_large_loss(const std::vector<SourceSummary>& before, const Seen& seen, const Draft& draft,
                       const UpdateReply& reply);

/// Throws Error if `draft` has no works, and the index that it replaces has `records`.
void refuse_emptying(std::uint64_t records, const Draft& draft);

}  // namespace citedex
