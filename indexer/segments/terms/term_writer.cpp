#include "indexer/segments/terms/term_writer.h"

#include "indexer/segments/terms/databases.h"
#include "indexer/store/format/layout.h"

namespace citedex {
namespace {

// Xapian's `compact` does not join a term's chunks from different databases, so fewer databases are smaller
// and faster.
constexpr std::size_t blocks_per_database = 10;

void write_database(const std::vector<TermWriter::Texts>& run, const std::filesystem::path& folder) {
  Xapian::WritableDatabase database = create_scratch_database(folder);
  std::string term;
  for (const TermWriter::Texts& block : run) {
    for (std::uint32_t work = 0; work < block.texts.size(); ++work) {
      const Text text = block.texts[work];
      const Payloads payloads = block.payloads[work];
      Xapian::Document document;
      for (std::size_t place = 0; place < text.size(); ++place) {
        // Author words are left out: they are most of the vocabulary, and the tables of names already find
        // their works.
        if (payloads[place].impact() != 0 && text[place].field() != Field::Author)
          document.add_term(term = block.words[text[place].word()], payloads[place].impact());
      }
      database.add_document(document);
    }
    database.commit();  // Otherwise Xapian would buffer 10,000 documents, however long they are.
  }
}

}  // namespace

TermWriter::TermWriter(std::filesystem::path folder, unsigned threads)
    : folder_(std::move(folder)), threads_(threads) {
  std::filesystem::create_directories(folder_ / segment_files::blocks);
}

void TermWriter::add(Texts block) {
  waiting_.push_back(std::move(block));
  // Writing terms is a third of all indexing work. Two runs are held back for the cores that are idle while
  // the last tables are written.
  if (waiting_.size() == 3 * blocks_per_database) start_job(threads_ / 3 + 1);
}

void TermWriter::start_job(unsigned most_jobs) {
  for (; jobs_.size() >= most_jobs; jobs_.pop_front()) jobs_.front().get();
  const auto end =
      waiting_.begin() + static_cast<std::ptrdiff_t>(std::min(blocks_per_database, waiting_.size()));
  std::vector<Texts> run(std::make_move_iterator(waiting_.begin()), std::make_move_iterator(end));
  waiting_.erase(waiting_.begin(), end);
  databases_.push_back(folder_ / segment_files::blocks / std::to_string(databases_.size()));
  jobs_.push_back(std::async(threads_ > 1 ? std::launch::async : std::launch::deferred, write_database,
                             std::move(run), databases_.back()));
}

void TermWriter::finish() {
  while (!waiting_.empty()) start_job(std::max(1U, threads_ - 1));
  for (; !jobs_.empty(); jobs_.pop_front()) jobs_.front().get();
  merge_databases(databases_, folder_ / segment_files::terms);
  std::filesystem::remove_all(folder_ / segment_files::blocks);
}

}  // namespace citedex
