// Finds sources by their paths, and works by their sources.
#pragma once

#include <string_view>
#include <vector>

#include "indexer/store/format/summary.h"
#include "indexer/store/tables/segments.h"

namespace citedex {

/// Whether `path` is `place`, or lies within that folder or archive. Both are canonical.
bool lies_within(std::string_view path, std::string_view place);

/// The numbers of the sources that `text` names: by a canonical path, or by the end of one, such as a file's
/// name alone. A folder stands for all that is in it.
std::vector<std::uint32_t> sources_named(const std::vector<SourceSummary>& sources, std::string_view text);

/// The sources at or within a path as the user spells it, from the current folder. It need not exist.
std::vector<std::uint32_t> sources_at(const std::vector<SourceSummary>& sources, const std::string& path);

[[noreturn]] void throw_no_source(std::string_view text);

/// Whether the source was a file or an archive member that no longer exists.
bool has_vanished(const SourceSummary& source);

/// The path under which the entries that were deleted from the file at `path` are kept.
inline std::string deleted_entries_path(const std::string& path) { return path + " (deleted entries)"; }

/// For each of a segment's sets of tags, the numbers of the sources in it.
std::vector<std::vector<std::uint32_t>> sources_by_tag_set(const Segment& segment);

}  // namespace citedex
