#pragma once

#include "indexer/intake/intake.h"

namespace citedex {

/// Rebuilds `draft` from the dump that `feed` gives, and then adds back the entries of its other sources. The
/// dump is nearly all of an index, so this costs little more than finding the differences, and cannot drift
/// from a first build. Records that were removed by hand stay out. Returns the dump's source.
std::uint32_t replace_dump(Draft& draft, const Feed& feed, const UpdateListener& listener,
                           const WriteContext& context, UpdateReply& reply);

}  // namespace citedex
