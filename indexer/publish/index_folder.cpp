#include "indexer/publish/index_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "corpus/input/files.h"
#include "corpus/record/error.h"
#include "indexer/publish/own_files.h"
#include "indexer/store/io/checksum.h"
#include "indexer/store/verify.h"
#include "platform/files.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view published_mark = "An index has been published here.\n";

std::optional<Manifest> readable_manifest(const fs::path& folder) {
  try {
    return read_manifest(folder);
  } catch (const Error&) {
    return std::nullopt;
  }
}

// A citedex.json alone does not prove that the folder is an index: the user may have a file of that name.
bool is_ours(const fs::path& folder) {
  if (fs::is_empty(folder) || fs::exists(folder / index_lock_name)) return true;
  return fs::exists(folder / manifest_name) &&
         (readable_manifest(folder) ||
          std::any_of(fs::directory_iterator(folder), fs::directory_iterator(),
                      [](const auto& entry) { return folder_number(entry.path()).has_value(); }));
}

std::vector<std::string> folders_of(const Manifest& manifest) {
  auto folders = manifest.segments;
  folders.push_back(manifest.links);
  for (const SourceSummary& source : manifest.summary.sources) {
    if (!source.graph.empty()) folders.push_back(source.graph);
  }
  if (!manifest.shards.empty()) folders.push_back(manifest.shards);
  if (const auto& view = manifest.public_view) {
    folders.push_back(view->links);
    if (!view->segment.empty()) folders.push_back(view->segment);
  }
  return folders;
}

void grant(const Access& access, const fs::path& path) {
  access.apply_to(FileDescriptor(path, open_for::reading_unless_symlink).get());
}

}  // namespace

IndexFolder::IndexFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  created_ = fs::create_directories(path_, error);
  if (error)
    throw Error(fmt::format("cannot create the index folder {}: {}", path_.string(), error.message()));
  if (!is_ours(path_)) {
    throw Error(fmt::format("{} holds other files and is not a citedex index", path_.string()),
                "Name a new or empty folder with --index DIR.");
  }
  lock_ = FileDescriptor(path_ / index_lock_name, open_for::updating);
  const LockAttempt attempt = try_exclusive_lock(lock_.get());
  if (attempt == LockAttempt::Failed) lock_.fail("lock");
  // A first build that fails deletes its lock file. A lock on the deleted file would exclude no other writer.
  if (attempt == LockAttempt::Busy || file_status(lock_.get()).hard_links == 0) {
    throw Error(fmt::format("another citedex is writing to the index in {}", path_.string()),
                "Try again when it has finished. Searches can go on meanwhile.");
  }
  // This fails on another user's folder, which is harmless: the new files are private too.
  if (!has_index()) fs::permissions(path_, fs::perms::owner_all, error);
  published_ = readable_manifest(path_).value_or(Manifest());
  // A folder's number is never reused, even if the manifest lists a folder that is gone.
  for (const auto& name : folders_of(published_))
    last_number_ = std::max(last_number_, folder_number(name).value_or(0));
  for (const auto& entry : fs::directory_iterator(path_)) {
    last_number_ = std::max(last_number_, folder_number(entry).value_or(0));
  }
  sweep();
}

IndexFolder::~IndexFolder() {
  sweep();
  std::error_code ignored;
  if (has_index()) return;
  // The lock file marks the folder as ours, so it stays while anything else is left to clear.
  const auto entries = std::distance(fs::directory_iterator(path_, ignored), fs::directory_iterator());
  if (entries == 1) fs::remove(path_ / index_lock_name, ignored);
  if (created_) fs::remove(path_, ignored);
}

bool IndexFolder::has_index() const {
  std::error_code error;
  if (fs::exists(path_ / manifest_name, error) || error) return true;
  // The mark in the lock file keeps sweep() from deleting the segments of an index that lost its manifest.
  const auto mark_bytes = fs::file_size(path_ / index_lock_name, error);
  return !error && mark_bytes != 0;
}

fs::path IndexFolder::new_folder(std::string_view kind) {
  fs::path folder = path_ / folder_name(kind, ++last_number_);
  if (!create_private_folder(folder))
    throw Error(fmt::format("cannot create {}: {}", folder.string(), std::generic_category().message(errno)));
  return folder;
}

void IndexFolder::require_unaltered(const fs::path& start) const {
  const std::string within = start.lexically_relative(path_);
  require_whole({path_}, published_, Scrutiny::Checksums, folder_number(within) ? within + '/' : within);
}

void IndexFolder::add_files(const std::string& folder, const Access& access, Manifest& manifest) const {
  const auto& unchanged = published_.files;
  bool is_new = false;
  for (const auto& entry : fs::directory_iterator(path_ / folder)) {
    if (!is_own_file(entry)) continue;
    const std::string name = folder / entry.path().filename();
    if (const auto known = std::ranges::find(unchanged, name, &StoredFile::path); known != unchanged.end()) {
      manifest.files.push_back(*known);
    } else {
      is_new = true;
      grant(access, entry);
      sync_to_disk(entry);
      manifest.files.push_back({name, entry.file_size(), checksum_of(entry)});
    }
    manifest.summary.bytes += manifest.files.back().bytes;
  }
  if (is_new) grant(access, path_ / folder);
  sync_to_disk(path_ / folder);
}

void IndexFolder::publish(Manifest& manifest) {
  const Access access(path_ / manifest_name);
  for (const auto& folder : folders_of(manifest)) add_files(folder, access, manifest);
  std::ranges::sort(manifest.files, {}, &StoredFile::path);
  // The manifest is staged in a new folder, so that sweep() removes it if this process dies here.
  const auto staged = new_folder("links") / manifest_name;
  FileWriter writer(staged);
  writer.write(to_json(manifest));
  writer.close();
  grant(access, staged);
  grant(access, path_ / index_lock_name);
  sync_to_disk(staged);
  sync_to_disk(path_);
  fs::rename(staged, path_ / manifest_name);
  sync_to_disk(path_);
  // A failure is ignored, since the index is published with or without the mark.
  if (seek_to(lock_.get(), 0)) write_all(lock_.get(), published_mark);
}

std::vector<std::string> IndexFolder::sweep() noexcept {
  std::vector<std::string> faults;
  try {
    const auto in_use = has_index() ? folders_of(read_manifest(path_)) : std::vector<std::string>();
    for (const auto& entry : fs::directory_iterator(path_)) {
      const std::string name = entry.path().filename();
      try {
        if (folder_number(name) && std::ranges::find(in_use, name) == in_use.end()) remove_own_files(entry);
      } catch (const fs::filesystem_error& fault) {
        faults.push_back(
            fmt::format("{} is no longer used, but cannot be deleted: {}. If another user made it, "
                        "have them delete it",
                        entry.path().string(), fault.code().message()));
      }
    }
  } catch (const std::exception&) {
    // Without a readable manifest, no folder is known to be unused. The next writer tries again.
  }
  return faults;
}

}  // namespace citedex
