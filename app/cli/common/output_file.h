// The one way in which a command changes a file that the user names.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace citedex {

/// Throws UsageError unless `target` is a regular file, or a name for a new one.
void require_regular_file(const std::filesystem::path& target);

/// Whether both paths lead to one existing file, pipe or device, through whatever links.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// Gives `change` the file's bytes, which are empty if it is missing, and writes the result if it differs. If
/// another program changes the file meanwhile, `change` is called again. A lock on the file keeps out other
/// citedex processes. The file keeps its links, owner, permissions and attributes. Throws Error, as for a
/// read-only file or a full disk, and then leaves the file as it was.
void update_file(const std::filesystem::path& target,
                 const std::function<std::string(const std::string&)>& change);

/// Writes to a pipe or a device, which has no content to lose. Throws Error.
void write_to_stream(const std::filesystem::path& target, const std::string& bytes);

}  // namespace citedex
