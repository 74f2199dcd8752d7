// Lists the files at the paths that a user names, and opens them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "corpus/input/input.h"

namespace citedex {

inline constexpr std::string_view standard_input_path = "-";

/// Every index folder has this file, which its writer locks.
inline constexpr std::string_view index_lock_name = "citedex.lock";

struct FileEntry {
  std::string path;
  std::optional<std::uint64_t> size;  ///< Only a regular file has one.
  std::string_view passed_over;       ///< Why this entry of a folder is skipped; empty if it is read.
};

/// What one path stands for: the file itself, or all that is in the folder.
struct Listing {
  std::string path;
  bool is_folder = false;
  std::vector<FileEntry> files;
};

/// Lists a folder to any depth, sorted by path, without entering hidden folders, indexes or links to
/// folders. Throws Error if `path` is missing or unreadable.
Listing list_path(const std::string& path);

/// The path that is the same however the user spells it; "-" for standard input and pipes.
std::string canonical_path(const FileEntry& file);

/// How messages name the file at `path`.
std::string name_for_messages(const std::string& path);

/// The bytes of a file, a pipe or "-". `on_read` is told the size of each piece. Throws Error.
Input open_file(
    const std::string& path, std::function<void(std::size_t)> on_read = [](std::size_t) {});

/// Reads standard input as it arrives. open_file() would wait for a whole buffer.
Input eager_standard_input();

}  // namespace citedex
