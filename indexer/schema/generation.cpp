#include "indexer/schema/generation.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>
#include <xapian.h>

#include "corpus/error.h"

namespace citedex {
namespace {

Manifest with_sizes_checked(const std::filesystem::path& folder, Manifest manifest) {
  for (const StoredFile& file : manifest.files) {
    const auto path = folder / file.path;
    std::error_code error;
    const auto bytes = std::filesystem::file_size(path, error);
    if (error) throw_damaged(fmt::format("{}: {}", path.string(), error.message()));
    if (bytes != file.bytes)
      throw_damaged(fmt::format("{} has {} bytes instead of {}", path.string(), bytes, file.bytes));
  }
  return manifest;
}

}  // namespace

std::shared_ptr<const Generation> Generation::open(const std::filesystem::path& folder) {
  for (Manifest manifest = read_manifest(folder);;) {
    try {
      return std::make_shared<const Generation>(folder, manifest);
    } catch (const Error&) {
      // A writer may have published, and deleted these files, since the manifest was read.
      Manifest newest = read_manifest(folder);
      if (newest.links == manifest.links) throw;
      manifest = std::move(newest);
    }
  }
}

Generation::Generation(const std::filesystem::path& folder, Manifest manifest)
    : manifest_(with_sizes_checked(folder, std::move(manifest))), links_{folder / manifest_.links} {
  for (const auto& name : manifest_.segments) {
    segments_.append(std::make_shared<const Segment>(folder / name));
    term_files_.emplace_back(folder / name / segment_files::terms, O_RDONLY);
  }
}

std::vector<DocId> Generation::works_with(Key key) const {
  auto docs = segments_.holders_of(key);
  std::erase_if(docs, [&](DocId doc) { return links_.dead_works[doc]; });
  return docs;
}

std::uint32_t Generation::frequency(const PlacedSegment& segment, std::uint32_t word) const {
  const auto dead = pairs_with_key(links_.dead_words, segment.base.words + word);
  return segment->word_frequencies[word] - (dead.empty() ? 0 : dead.front().value);
}

Xapian::Database Generation::open_terms(const PlacedSegment& segment) const {
  // Xapian reads its header from the descriptor's position, which all duplicates share.
  const std::scoped_lock lock(term_files_mutex_);
  const FileDescriptor& file = term_files_[segment.index];
  if (lseek(file.get(), 0, SEEK_SET) < 0) file.fail("read");
  const int duplicate = fcntl(file.get(), F_DUPFD_CLOEXEC, 0);
  if (duplicate < 0) file.fail("open");
  return Xapian::Database(duplicate);
}

}  // namespace citedex
