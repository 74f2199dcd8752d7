#include "app/download/download_folder.h"

#include <fmt/format.h>

#include <vector>

#include "app/download/partial_file.h"
#include "platform/files.h"

namespace citedex {

namespace fs = std::filesystem;

DownloadFolder::DownloadFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error)
    throw Error(fmt::format("cannot create the download folder {}: {}", path_.string(), error.message()));
  lock_ = FileDescriptor(path_ / ".citedex-download.lock", open_for::updating);
  const LockAttempt attempt = try_exclusive_lock(lock_.get());
  if (attempt == LockAttempt::Taken) return;
  if (attempt == LockAttempt::Failed) lock_.fail("lock");
  throw Error(fmt::format("another citedex is using the download folder {}", path_.string()),
              "Try again when it has finished.");
}

fs::path DownloadFolder::fetch(HttpClient& client, const RemoteFile& remote,
                               const DownloadListener& listener) {
  fs::path file = path_ / remote.name;
  PartialFile partial(file);
  if (fs::exists(file)) {
    if (!remote.md5.empty() && md5_of(file, listener.on_verifying) == remote.md5) return file;
    if (!partial.is_ours()) {
      throw Error(fmt::format("{} is in the way, and is not known to match {}", file.string(), remote.url),
                  "Move it away, or name another folder with --download-dir DIR.");
    }
    // Without a checksum, resuming the download is the only way to learn whether the file is still current.
    fs::rename(file, partial.path());
  }
  while (true) {
    const bool had_bytes = partial.size() != 0;
    client.with_retries([&] { partial.complete(client, remote, listener); }, [&] { return partial.size(); });
    const std::string found = remote.md5.empty() ? "" : md5_of(partial.path(), listener.on_verifying);
    if (found == remote.md5) break;
    partial.remove();
    // An earlier run's bytes may be the damaged ones, so a resumed download is retried once from the start.
    if (!had_bytes) {
      throw TransferError(fmt::format("the download of {} is damaged: its MD5 is {}, not the published {}",
                                      remote.url, found, remote.md5));
    }
  }
  fs::rename(partial.path(), file);
  return file;
}

void DownloadFolder::keep(const std::string& name) { PartialFile(path_ / name).remove(); }

void DownloadFolder::discard(const std::function<bool(const std::string&)>& is_unwanted) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(path_)) {
    if (entry.path().extension() == resume_extension && is_unwanted(entry.path().stem()))
      files.push_back(path_ / entry.path().stem());
  }
  for (const auto& file : files) {
    PartialFile partial(file);
    // While our download is still partial, a file with the final name must be the user's, so it is kept.
    if (!fs::exists(partial.path())) fs::remove(file);
    partial.remove();
  }
}

}  // namespace citedex
