// Writes the global tables, which are derived from all segments together. They depend on the live records
// alone, so an updated index equals a fresh build of the same records. A small update reuses the unaffected
// rows for people, versions, landmarks and the base graph. A change to the rules for those therefore needs a
// higher `analysis_version`.
#pragma once

#include <filesystem>

#include "indexer/links/delta.h"

namespace citedex {

/// Creates `folder` and writes every table of global_files to it. Returns the draft's counts.
IndexSummary write_global_tables(const Draft& draft, const std::filesystem::path& folder,
                                 const std::optional<PreviousGeneration>& previous);

// In the functions below, a null `delta` means that no rows are reused.

/// Returns the number of people.
std::uint64_t link_people(const Draft& draft, const Delta* delta, const std::filesystem::path& folder);

/// Returns the number of venues.
std::uint64_t link_venues(const Draft& draft, const std::filesystem::path& folder);

/// Fills in the summary's counts of citations and versions.
void link_citations(const Draft& draft, const Delta* delta, const std::filesystem::path& folder,
                    IndexSummary& summary);

/// Lists the most cited works and their words. link_citations() must have written the counts.
void list_most_cited(const Draft& draft, const std::filesystem::path& folder);

/// Writes the works that rare words stand for. The citations and `deleted_words` must have been written.
void link_landmarks(const Draft& draft, const Delta* delta, const std::filesystem::path& folder,
                    std::uint64_t records);

/// Each live preprint that has been published, with its publication, in order.
std::vector<Pair> find_versions(const Draft& draft, const Delta* delta);

}  // namespace citedex
