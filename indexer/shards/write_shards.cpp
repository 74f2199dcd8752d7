#include "indexer/shards/write_shards.h"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <random>

#include "indexer/segments/terms/databases.h"
#include "indexer/shards/document.h"
#include "indexer/store/format/shard_layout.h"
#include "indexer/store/io/column_writer.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

// Shard documents have positions, so they take several times the memory of a segment's documents.
constexpr std::uint32_t documents_per_block = 2'500;

template <typename Job>
void run_jobs(std::size_t count, unsigned threads, Job job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t number = next++; number < count; number = next++) job(number);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min<std::size_t>(threads, count))
    workers.push_back(std::async(std::launch::async, work));
  for (auto& worker : workers) worker.get();
}

std::string random_stamp() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

void write_shards(const Draft& draft, const GlobalTables& globals, const WriteContext& context,
                  Manifest& manifest) {
  const fs::path folder = context.folder.new_folder("shards");
  fs::create_directory(folder);
  manifest.shards = folder.filename();
  manifest.shard_stamp = random_stamp();
  manifest.sharded_segments = draft.segments.size();
  std::vector<Track> tracks;
  for (const LabelLink& label : globals.label_links.all()) tracks.push_back(label.track);
  write_column(globals.folder, global_files::shard_tracks, tracks);

  const ShardDocuments documents(draft.segments, globals);
  const auto shards = static_cast<unsigned>(manifest.summary.shards);
  const std::size_t works = draft.deleted_works.size();
  const std::size_t blocks = works / shards / documents_per_block + 1;
  for (unsigned number = 0; number < shards; ++number) {
    std::vector<fs::path> databases(blocks);
    run_jobs(blocks, context.threads, [&](std::size_t block) {
      auto database = create_scratch_database(databases[block] = folder / std::to_string(block));
      WorkReader reader;
      std::vector<TextWord> buffer;
      if (block == 0)
        database.set_metadata(shard::stamp_key, pack(shard::Stamp{manifest.shard_stamp, number}));
      for (std::size_t place = block * documents_per_block; place < (block + 1) * documents_per_block;
           ++place) {
        const std::size_t doc = place * shards + number;
        if (doc >= works || draft.deleted_works[doc]) continue;
        const auto [segment, work] = draft.segments.place(&Extent::works, static_cast<DocId>(doc));
        const Text text = segment->texts.read(work, buffer);
        database.replace_document(static_cast<Xapian::docid>(place + 1),
                                  documents.document(static_cast<DocId>(doc), text, reader));
        database.set_metadata(shard::work_term(static_cast<DocId>(doc)),
                              shard::pack_body(text, segment->works[work]));
      }
      if (block + 1 == blocks)
        database.replace_document(static_cast<Xapian::docid>(blocks * documents_per_block + 1),
                                  Xapian::Document());
      database.commit();
    });
    merge_databases(std::move(databases), folder / shard::file_name(number), Xapian::DBCOMPACT_NO_RENUMBER);
  }
}

}  // namespace citedex
