#pragma once

#include <filesystem>
#include <string_view>

#include "indexer/store/io/files.h"
#include "indexer/store/manifest.h"
#include "platform/permissions.h"

namespace citedex {

/// The exclusive right to change the index in a folder. It deletes only files and folders whose names
/// layout.h defines, and only folders that the manifest does not list.
class IndexFolder {
 public:
  /// Creates the folder if need be, and makes it private if it has no index yet. Throws Error if it holds
  /// other files and no index, or if another process is writing to it.
  explicit IndexFolder(std::filesystem::path path);
  /// Clears away what was not published, and what is no longer in use.
  ~IndexFolder();

  const std::filesystem::path& path() const { return path_; }
  bool has_index() const;
  /// Empty if there is no index that can be read.
  const IndexSummary& published() const { return published_.summary; }
  /// Throws Error if a published file whose path begins with `start` has been altered. Call it before copying
  /// from such a file.
  void require_unaltered(const std::filesystem::path& start) const;

  /// Creates a folder for a "segment", "graph", "links" or "shards". It is private until it is published.
  std::filesystem::path new_folder(std::string_view kind);

  /// Adds the files of its folders to `manifest`, syncs them, and makes it current with one rename. The new
  /// files get the permissions of the manifest that is replaced.
  void publish(Manifest& manifest);

  /// Deletes the folders that the published manifest does not list. Returns a message for each failure.
  std::vector<std::string> sweep() noexcept;

 private:
  void add_files(const std::string& folder, const Access& access, Manifest& manifest) const;

  std::filesystem::path path_;
  bool created_ = false;
  FileDescriptor lock_;
  Manifest published_;
  unsigned last_number_ = 0;
};

}  // namespace citedex
