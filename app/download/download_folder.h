// Resumable downloads. A file grows as NAME.part, and is renamed to NAME once it is complete and verified.
// NAME.resume holds the server's validator. It also marks the download as one that citedex may delete, since
// the folder may hold the user's own files too.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "app/download/http_client.h"
#include "app/download/md5.h"
#include "indexer/store/io/files.h"

namespace citedex {

struct RemoteFile {
  std::string url;
  std::string name;
  std::string md5;  ///< Empty if none is published; resuming then needs a validator.
};

struct DownloadListener {
  /// Called before a response's first byte is written, and may throw. `total` is 0 when it is not known.
  ByteProgress on_start;
  ByteProgress on_progress;
  ByteProgress on_verifying;
};

/// Locks a folder for downloads, so that one process uses it at a time.
class DownloadFolder {
 public:
  /// Creates the folder if need be. Throws Error if another process has it.
  explicit DownloadFolder(std::filesystem::path path);

  /// Gives the path of the whole file, having fetched only what was missing.
  std::filesystem::path fetch(HttpClient& client, const RemoteFile& remote, const DownloadListener& listener);
  /// Hands a fetched file over to the user, so that discard() no longer deletes it.
  void keep(const std::string& name);
  /// Deletes our downloads, whole or partial, whose names `is_unwanted` accepts.
  void discard(const std::function<bool(const std::string& name)>& is_unwanted);

 private:
  std::filesystem::path path_;
  FileDescriptor lock_;
};

}  // namespace citedex
