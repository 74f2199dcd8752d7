// Writes the tables that follow from all segments together. They are worked out afresh for each
// generation, so an updated index cannot differ from a new build of the same records.
#pragma once

#include <filesystem>

#include "indexer/draft.h"

namespace citedex {

/// Creates `folder` and writes every table of link_files to it. Gives the draft's counts.
IndexSummary write_links(const Draft& draft, const std::filesystem::path& folder);

/// Gives the number of people.
std::uint64_t link_people(const Draft& draft, const std::filesystem::path& folder);

/// Fills in the summary's counts of citations and versions.
void link_citations(const Draft& draft, const std::filesystem::path& folder, IndexSummary& summary);

/// Each live preprint that has been published, with its publication, in order.
std::vector<Pair> find_versions(const Draft& draft);

/// Calls `visit(segment, local number)` for each live work.
template <typename Visit>
void for_each_live_work(const Draft& draft, Visit&& visit) {
  for (const PlacedSegment& segment : draft.segments) {
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (!draft.dead_works[segment.base.works + work]) visit(segment, work);
    }
  }
}

}  // namespace citedex
