#include "indexer/store/verify.h"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <set>
#include <tuple>

#include "indexer/store/format/layout.h"
#include "indexer/store/io/checksum.h"
#include "platform/files.h"

namespace citedex {
namespace {

bool is_served_elsewhere(const IndexPlace& place, const Manifest& manifest, const std::string& name) {
  if (place.remotes.empty()) return false;
  const std::filesystem::path file = name;
  return file.parent_path() == manifest.shards || file.filename() == segment_files::terms ||
         file.stem() == segment_files::works.name || file.stem() == segment_files::texts.name;
}

std::string fault_in(const std::filesystem::path& path, const StoredFile& file, Scrutiny scrutiny) {
  std::error_code error;
  const auto bytes = std::filesystem::file_size(path, error);
  if (error == std::errc::permission_denied) throw_forbidden(path);
  if (error) return fmt::format("{}: {}", path.string(), error.message());
  if (bytes != file.bytes)
    return fmt::format("{} has {} bytes instead of {}", path.string(), bytes, file.bytes);
  try {
    if (scrutiny == Scrutiny::Sizes || checksum_of(path) == file.checksum) return {};
    return fmt::format("{} has been altered: its checksum is wrong", path.string());
  } catch (const ForbiddenError&) {
    throw;
  } catch (const Error& unreadable) {
    return unreadable.what();
  }
}

void refuse_front_copy(const IndexPlace& place, const Manifest& manifest) {
  if (manifest.summary.shards == 0 || !place.remotes.empty() ||
      std::filesystem::exists(place.folder / manifest.shards))
    return;
  throw Error(fmt::format("the index in {} lacks its shards", place.folder.string()),
              "If they are served, give the shard file as --index, and change the index on the machine that "
              "built it. If they are lost, build it again with: citedex index --replace PATH...");
}

[[noreturn]] void throw_fault(const IndexPlace& place, const Manifest& manifest, std::string_view fault) {
  refuse_front_copy(place, manifest);
  throw_damaged(fault);
}

/// Remembers which files this process has verified, so that a file is read again only after it changes.
class VerifiedFiles {
 public:
  void require_all_whole(const IndexPlace& place, const Manifest& manifest) {
    const std::scoped_lock lock(mutex_);
    std::set<State> current;
    for (const StoredFile& file : manifest.files) {
      if (is_served_elsewhere(place, manifest, file.path)) continue;
      // The state is read before the checksum, so that a write during the check is noticed next time.
      const State state = state_of(place.folder / file.path, file);
      if (!states_.contains(state)) {
        const std::string fault = fault_in(place.folder / file.path, file, Scrutiny::Checksums);
        if (!fault.empty()) throw_fault(place, manifest, fault);
        states_.insert(state);
      }
      current.insert(state);
    }
    states_ = std::move(current);
  }

 private:
  /// The file's path and checksum in the manifest, its inode, its size, and when it last changed.
  using State = std::tuple<std::string, std::uint64_t, std::uint64_t, std::uint64_t, std::int64_t>;

  static State state_of(const std::filesystem::path& path, const StoredFile& file) {
    const FileStatus status = file_status(path);
    return {file.path, file.checksum, status.inode, status.size, status.changed_ns};
  }

  std::mutex mutex_;
  std::set<State> states_;
};

std::atomic<bool> verifies_on_opening = false;

}  // namespace

std::vector<std::string> faults_in(const IndexPlace& place, const Manifest& manifest, Scrutiny scrutiny,
                                   std::string_view within) {
  std::vector<std::string> faults;
  for (const StoredFile& file : manifest.files) {
    if (!file.path.starts_with(within) || is_served_elsewhere(place, manifest, file.path)) continue;
    if (auto fault = fault_in(place.folder / file.path, file, scrutiny); !fault.empty())
      faults.push_back(std::move(fault));
  }
  return faults;
}

void require_whole(const IndexPlace& place, const Manifest& manifest, Scrutiny scrutiny,
                   std::string_view within) {
  const auto faults = faults_in(place, manifest, scrutiny, within);
  if (!faults.empty()) throw_fault(place, manifest, faults.front());
}

Scrutiny opening_scrutiny(const Manifest& manifest) {
  // Checksums take about a second for 4 GiB, and about a millisecond for 4 MiB.
  const std::uint64_t most_bytes = verifies_on_opening ? std::uint64_t{4} << 30 : 4 << 20;
  return manifest.summary.bytes <= most_bytes ? Scrutiny::Checksums : Scrutiny::Sizes;
}

void require_whole_on_opening(const IndexPlace& place, const Manifest& manifest) {
  const Scrutiny scrutiny = opening_scrutiny(manifest);
  if (!verifies_on_opening || scrutiny == Scrutiny::Sizes) return require_whole(place, manifest, scrutiny);
  static VerifiedFiles verified;
  verified.require_all_whole(place, manifest);
}

void verify_files_as_they_are_opened() { verifies_on_opening = true; }

IndexVerdict verify_index(const std::filesystem::path& path) {
  const IndexPlace place = index_place(path);
  for (Manifest manifest = read_manifest(place.folder);;) {
    auto faults = faults_in(place, manifest, Scrutiny::Checksums);
    // A writer may have published, and deleted these files, since the manifest was read.
    Manifest newest = read_manifest(place.folder);
    if (faults.empty()) return {manifest.summary, {}};
    if (newest.links == manifest.links) {
      refuse_front_copy(place, manifest);
      return {manifest.summary, std::move(faults)};
    }
    manifest = std::move(newest);
  }
}

}  // namespace citedex
