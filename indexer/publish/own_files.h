// Tells what citedex writes in an index's folder from what its user may keep there.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace citedex {

/// "segment-7.cdx", for the kind "segment", "graph", "links" or "shards".
std::string folder_name(std::string_view kind, unsigned number);
/// The number in a folder_name(), or nothing if the path does not end in such a name.
std::optional<unsigned> folder_number(const std::filesystem::path& path);

/// Whether citedex writes a file of this name in its numbered folders.
bool is_own_file(const std::filesystem::path& path);
/// Removes the folder too, if nothing else is in it.
void remove_own_files(const std::filesystem::path& folder);

}  // namespace citedex
