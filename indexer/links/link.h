// Writes the tables that follow from all segments together. They depend on the live records alone, so an
// updated index cannot differ from a new build of the same records. After a small change, the rows of people,
// versions, landmarks and the base graph that it cannot reach are carried over. So a change to their rules
// needs a higher `analysis_version`.
#pragma once

#include <filesystem>

#include "indexer/links/delta.h"

namespace citedex {

/// Creates `folder` and writes every table of link_files to it. Gives the draft's counts.
IndexSummary write_links(const Draft& draft, const std::filesystem::path& folder,
                         const std::optional<Precedent>& precedent);

// In these, `delta` is null if all is to be worked out afresh.

/// Gives the number of people.
std::uint64_t link_people(const Draft& draft, const Delta* delta, const std::filesystem::path& folder);

/// Gives the number of venues.
std::uint64_t link_venues(const Draft& draft, const std::filesystem::path& folder);

/// Fills in the summary's counts of citations and versions.
void link_citations(const Draft& draft, const Delta* delta, const std::filesystem::path& folder,
                    IndexSummary& summary);

/// Lists the most cited works and their words. link_citations() must have written the counts.
void list_most_cited(const Draft& draft, const std::filesystem::path& folder);

/// Tables the works that rare words stand for. The citations and the deleted words must have been written.
void link_landmarks(const Draft& draft, const Delta* delta, const std::filesystem::path& folder,
                    std::uint64_t records);

/// Each live preprint that has been published, with its publication, in order.
std::vector<Pair> find_versions(const Draft& draft, const Delta* delta);

}  // namespace citedex
