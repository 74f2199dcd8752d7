#include "indexer/segments/segment_writer.h"

#include <algorithm>

#include "indexer/segments/tag_writer.h"
#include "indexer/segments/terms/list_writer.h"
#include "indexer/segments/terms/text_writer.h"
#include "indexer/segments/vocabulary.h"
#include "indexer/store/io/column_writer.h"
#include "indexer/store/tables/segments.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;
using Numbers = std::vector<std::uint32_t>;

void add_renumbered(const PackedLists<std::uint32_t>& lists, const Numbers& numbers,
                    ListsWriter<std::uint32_t>& writer) {
  Numbers list;
  for (std::uint32_t row = 0; row < lists.size(); ++row) {
    list.clear();
    for (const auto item : lists[row]) list.push_back(numbers[item]);
    writer.add(list);
  }
}

}  // namespace

/// Writes all of a segment's tables but its Xapian database.
class SegmentWriter::Tables {
 public:
  explicit Tables(fs::path folder) : folder_(std::move(folder)) {}

  void append(Block& block) {
    for (const auto [key, holder] : block.keys) {
      keys_.push_back({key, count_.*holder_kind(key) + holder});
      if (kind_of(key) == KeyKind::Title && block.rows[holder].is_preprint) preprint_keys_.add(keys_.back());
    }
    const Numbers names = names_.number_all(block.names);
    for (const auto& authority : block.authorities) authorities_.add(authority);
    for (const auto row : block.stream_rows) stream_rows_.add(count_.authorities + row);
    add_renumbered(block.person_names, names, person_names_);
    count_.authorities += static_cast<std::uint32_t>(block.authorities.size());
    if (block.works.empty()) return;

    block_starts_.add(count_.works);
    dictionaries_.add(block.dictionary);
    for (const auto& work : block.works) works_.add(work);
    const Numbers venues = venues_.number_all(block.venues);
    for (Row& row : block.rows) row.venue = row.venue == no_number ? no_number : venues[row.venue];
    rows_.add_all(block.rows);
    id_hashes_.add_all(block.id_hashes);
    add_renumbered(block.credits, names, credits_);
    append_texts(block);
    work_names_.append(block.work_names, count_.works);
    tags_.add(block.tags, block.work_tags);
    for (std::uint32_t work = 0; work < block.references.size(); ++work)
      references_.add(block.references[work]);
    count_.works += static_cast<std::uint32_t>(block.works.size());
  }

  void close_streams() {
    const auto close = [](auto&... writers) { (writers.close(), ...); };
    close(works_, rows_, id_hashes_, credits_, block_starts_, dictionaries_, authorities_, person_names_);
    close(references_, preprint_keys_, stream_rows_);
  }

  // After close_streams(), these two may run side by side.
  void write_word_tables() {
    const Numbers rows = vocabulary_.write(folder_, names_);
    ListWriter lists(folder_);
    texts_.write(rows, [&](Text text, Payloads payloads) { lists.add(text, payloads); });
    std::move(lists).write();
  }

  void write_other_tables() {
    write_key_table(folder_, segment_files::keys, std::exchange(keys_, {}));
    write_reference_targets();
    tags_.write(folder_);
    work_names_.write(folder_);
    write_lists(folder_, segment_files::names, names_);
    write_lists(folder_, segment_files::venues, venues_);
    const Lists credits(folder_, segment_files::credits);
    write_grouped(folder_, segment_files::name_works, names_.size(), [&](auto add) {
      for (std::uint32_t work = 0; work < count_.works; ++work) {
        for (const auto name : credits[work]) add(name, work);
      }
    });
  }

 private:
  void append_texts(const Block& block) {
    const Numbers words = vocabulary_.add(block.words, block.word_uses);
    std::vector<TextWord> text;
    for (std::uint32_t work = 0; work < block.texts.size(); ++work) {
      text.clear();
      for (const TextWord word : block.texts[work]) text.push_back(word.renumbered(words[word.word()]));
      texts_.add(text, block.payloads[work]);
    }
  }

  // An id has only one live work, so references by id within the segment are resolved once, and not in each
  // generation.
  void write_reference_targets() const {
    const Lists references(folder_, segment_files::references);
    const KeyTable keys(folder_, segment_files::keys);
    ColumnWriter targets(folder_, segment_files::reference_targets);
    for (const Key key : references.all_items()) {
      const bool is_held = kind_of(key) == KeyKind::Id && !keys.holders_of(key).empty();
      targets.add(is_held ? keys.holders_of(key)[0] : no_number);
    }
    targets.close();
  }

  fs::path folder_;
  ListsWriter<char> works_{folder_, segment_files::works};
  ColumnWriter<Row> rows_{folder_, segment_files::rows};
  ColumnWriter<std::uint32_t> id_hashes_{folder_, segment_files::id_hashes};
  TextWriter texts_{folder_};
  ListsWriter<std::uint32_t> credits_{folder_, segment_files::credits};
  ColumnWriter<std::uint32_t> block_starts_{folder_, segment_files::block_starts};
  ListsWriter<char> dictionaries_{folder_, segment_files::dictionaries};
  ListsWriter<char> authorities_{folder_, segment_files::authorities};
  ListsWriter<std::uint32_t> person_names_{folder_, segment_files::person_names};
  ColumnWriter<std::uint32_t> stream_rows_{folder_, segment_files::stream_rows};
  ListsWriter<Key> references_{folder_, segment_files::references};
  ColumnWriter<HeldKey> preprint_keys_{folder_, segment_files::preprint_keys};
  VocabularyWriter vocabulary_;
  TagWriter tags_;
  WorkNameWriter work_names_;
  StringTable names_;
  StringTable venues_;
  std::vector<HeldKey> keys_;
  Extent count_;
};

SegmentWriter::SegmentWriter(fs::path folder, unsigned threads)
    : folder_(std::move(folder)),
      threads_(threads),
      terms_(folder_, threads),
      tables_(std::make_unique<Tables>(folder_)) {}

SegmentWriter::~SegmentWriter() = default;

void SegmentWriter::add(std::function<Batch()> make) {
  add_filled(
      [make = std::move(make)](BlockInput& block) {
        Batch batch = make();
        for (Work& work : batch.works) block.add(std::move(work));
        for (const Authority& authority : batch.authorities) block.add(authority);
      },
      [] {});
}

void SegmentWriter::add_filled(BlockFiller fill, std::function<void()> then) {
  const auto policy = threads_ > 1 ? std::launch::async : std::launch::deferred;
  jobs_.push_back({std::async(policy, build_block, std::move(fill)), std::move(then)});
  // Let the caller read the next batch while the jobs run, and wait only if every thread is busy.
  while (jobs_.size() > (threads_ > 1 ? threads_ : 0)) take_oldest_job();
}

void SegmentWriter::take_oldest_job() {
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  Block block = job.block.get();
  tables_->append(block);
  if (!block.works.empty())
    terms_.add({std::move(block.texts), std::move(block.payloads), std::move(block.words)});
  job.then();
}

std::shared_ptr<const Segment> SegmentWriter::finish() {
  while (!jobs_.empty()) take_oldest_job();
  const auto policy = threads_ > 1 ? std::launch::async : std::launch::deferred;
  auto terms = std::async(policy, [&] { terms_.finish(); });
  tables_->close_streams();
  auto others = std::async(policy, [&] { tables_->write_other_tables(); });
  tables_->write_word_tables();
  others.get();
  tables_.reset();
  terms.get();
  return std::make_shared<const Segment>(folder_);
}

}  // namespace citedex
