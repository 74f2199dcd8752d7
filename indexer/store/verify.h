// Compares an index's files with its manifest.
#pragma once

#include <string>
#include <vector>

#include "indexer/store/manifest.h"
#include "indexer/store/shard_file.h"

namespace citedex {

enum class Scrutiny { Sizes, Checksums };

/// The most thorough check that is fast enough for opening this index.
Scrutiny opening_scrutiny(const Manifest& manifest);

/// A message for each missing, truncated or altered file whose path starts with `within`. Files that remote
/// shards serve are not checked.
std::vector<std::string> faults_in(const IndexPlace& place, const Manifest& manifest, Scrutiny scrutiny,
                                   std::string_view within = {});

/// Throws the first of faults_in() as an Error.
void require_whole(const IndexPlace& place, const Manifest& manifest, Scrutiny scrutiny,
                   std::string_view within = {});

/// require_whole() for all files, with opening_scrutiny().
void require_whole_on_opening(const IndexPlace& place, const Manifest& manifest);

/// For a process that answers many requests. From now on, opening an index of up to some gigabytes checks
/// each file that is new to this process, or has been written to since it was checked.
void verify_files_as_they_are_opened();

struct IndexVerdict {
  IndexSummary index;
  std::vector<std::string> faults;
};

/// Reads every byte of the newest generation. Throws Error if there is none, or its manifest is damaged.
IndexVerdict verify_index(const std::filesystem::path& path);

}  // namespace citedex
