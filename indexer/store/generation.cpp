#include "indexer/store/generation.h"

#include <fmt/format.h>
#include <xapian.h>

#include "corpus/record/error.h"
#include "indexer/store/format/shard_layout.h"
#include "indexer/store/verify.h"
#include "platform/files.h"

namespace citedex {
namespace {

Manifest checked(const IndexPlace& place, Manifest manifest) {
  if (!place.remotes.empty() && place.remotes.size() != manifest.summary.shards) {
    throw Error(fmt::format("the shard file names {} shards, and the index in {} has {}",
                            place.remotes.size(), place.folder.string(), manifest.summary.shards));
  }
  require_whole_on_opening(place, manifest);
  return manifest;
}

}  // namespace

DocId main_version(const GlobalTables& globals, DocId doc) {
  const auto found = pairs_with_key(globals.publications, doc);
  return found.empty() ? doc : found.front().value;
}

std::shared_ptr<const Generation> Generation::open(const std::filesystem::path& path, Audience audience) {
  const IndexPlace place = index_place(path);
  for (Manifest manifest = read_manifest(place.folder);;) {
    if (is_stale(manifest)) {
      throw StaleIndexError(
          fmt::format("the index in {} was made {}", place.folder.string(),
                      manifest.summary.format_version < format_version ? "by an earlier release"
                                                                       : "with another stemmer or analysis"),
          place.remotes.empty() ? "Bring it up to date with: citedex rebuild"
                                : "Run citedex rebuild on the machine that built it. Then copy the shards "
                                  "and this folder again, and restart the shards' servers.");
    }
    try {
      return std::make_shared<const Generation>(place, manifest, audience);
    } catch (const Error&) {
      // A writer may have published, and deleted these files, since the manifest was read.
      Manifest newest = read_manifest(place.folder);
      if (newest.links == manifest.links) throw;
      manifest = std::move(newest);
    }
  }
}

Generation::Generation(IndexPlace place, Manifest manifest, Audience audience)
    : audience_(audience),
      place_(std::move(place)),
      manifest_(as_seen_by(audience, checked(place_, std::move(manifest)))),
      globals_{place_.folder / manifest_.links, open_base_graph(place_.folder, manifest_.summary.sources)},
      is_verified_(opening_scrutiny(manifest_) == Scrutiny::Checksums) {
  const bool is_whole = place_.remotes.empty();
  for (const auto& name : manifest_.segments) {
    segments_.append(std::make_shared<const Segment>(place_.folder / name, is_whole));
    const auto& terms = segments_[segments_.size() - 1]->terms_file;
    term_files_.push_back(terms.empty() ? FileDescriptor() : FileDescriptor(terms, open_for::reading));
  }
  for (unsigned number = 0; is_whole && number < manifest_.summary.shards; ++number)
    shard_files_.emplace_back(place_.folder / manifest_.shards / shard::file_name(number), open_for::reading);
}

void Generation::verify_for_export(std::size_t records) const {
  // Verifying free_bytes takes about as long as starting the program, and bytes_per_record as exporting a
  // record.
  constexpr std::uint64_t free_bytes = 64 << 20;
  constexpr std::uint64_t bytes_per_record = 16 << 10;
  if (is_verified_ || manifest_.summary.bytes > free_bytes + records * bytes_per_record) return;
  const auto faults = faults_in(place_, manifest_, Scrutiny::Checksums);
  // A writer may have published, and deleted these files, since they were opened.
  if (!faults.empty() && as_seen_by(audience_, read_manifest(place_.folder)).links == manifest_.links)
    throw_damaged(audience_ == Audience::Owner ? faults.front() : "a file has been altered");
  is_verified_ = true;
}

std::vector<DocId> Generation::works_with(Key key) const {
  auto docs = segments_.holders_of(key);
  std::erase_if(docs, [&](DocId doc) { return globals_.deleted_works[doc]; });
  return docs;
}

std::uint32_t Generation::frequency(const PlacedSegment& segment, std::uint32_t word) const {
  const auto deleted = pairs_with_key(globals_.deleted_words, segment.base.words + word);
  return segment->word_frequencies[word] - (deleted.empty() ? 0 : deleted.front().value);
}

Xapian::Database Generation::open_terms(const PlacedSegment& segment) const {
  return open_database(term_files_.at(segment.index));
}

Xapian::Database Generation::open_shard(unsigned number) const {
  return open_database(shard_files_.at(number));
}

Xapian::Database Generation::open_database(const FileDescriptor& file) const {
  // Xapian reads its header from the descriptor's position, which all duplicates share.
  const std::scoped_lock lock(files_mutex_);

  if (!seek_to(file.get(), 0)) file.fail("read");
  const int duplicate = duplicate_descriptor(file.get());
  if (duplicate < 0) file.fail("open");
  return Xapian::Database(duplicate);
}

}  // namespace citedex
