#include "corpus/readers/pdf/paper_queue.h"

#include "corpus/input/screening.h"

namespace citedex {

void PaperQueue::add(SourceFile file, std::string bytes) {
  // Twice as many jobs as threads, so that one long file does not leave cores idle.
  while (jobs_.size() >= 2 * std::max<std::size_t>(threads_, 1)) pass_on_oldest();
  auto paper = std::async(std::launch::async,
                          [name = file.name, bytes = std::move(bytes)] { return read_paper(name, bytes); });
  jobs_.emplace_back(std::move(file), std::move(paper));
}

void PaperQueue::flush() {
  while (!jobs_.empty()) pass_on_oldest();
}

void PaperQueue::pass_on_oldest() {
  auto [file, paper] = std::move(jobs_.front());
  jobs_.pop_front();
  try {
    Record record = paper.get().record;
    sink_.begin_file(file);
    sink_.add_record(std::move(record), 0);
  } catch (const NoBibliography& fault) {
    sink_.skip({.file = file.name, .message = fault.cause()});
  }
}

}  // namespace citedex
