#include "indexer/store/verify.h"

#include <fmt/core.h>

#include "indexer/store/format/layout.h"
#include "indexer/store/io/checksum.h"

namespace citedex {
namespace {

bool is_in_shards(const Manifest& manifest, const std::filesystem::path& file) {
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

}  // namespace

std::vector<std::string> faults_in(const IndexPlace& place, const Manifest& manifest, Scrutiny scrutiny,
                                   std::string_view within) {
  std::vector<std::string> faults;
  for (const StoredFile& file : manifest.files) {
    if (!file.path.starts_with(within) || (!place.remotes.empty() && is_in_shards(manifest, file.path)))
      continue;
    if (auto fault = fault_in(place.folder / file.path, file, scrutiny); !fault.empty())
      faults.push_back(std::move(fault));
  }
  return faults;
}

void require_whole(const IndexPlace& place, const Manifest& manifest, Scrutiny scrutiny,
                   std::string_view within) {
  const auto faults = faults_in(place, manifest, scrutiny, within);
  if (faults.empty()) return;
  refuse_front_copy(place, manifest);
  throw_damaged(faults.front());
}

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
