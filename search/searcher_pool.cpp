#include "search/searcher_pool.h"

#include "corpus/record/error.h"
#include "indexer/store/generation.h"
#include "platform/files.h"

namespace citedex {

SearcherPool::SearcherPool(std::filesystem::path folder, std::size_t size)
    : folder_(std::move(folder)), free_places_(size) {
  open();
}

void SearcherPool::open() {
  const Stamp stamp = read_stamp();
  // Both views are opened before either is replaced, since opening may fail.
  View for_owner{Generation::open(folder_, Audience::Owner)};
  public_view_ = {Generation::open(folder_, Audience::Public)};
  owner_view_ = std::move(for_owner);
  stamp_ = stamp;
  const std::filesystem::path folder = index_place(folder_).folder;
  std::vector<std::filesystem::path> files;
  for (const StoredFile& file : owner_view_.generation->manifest().files) files.push_back(folder / file.path);
  watch_ = std::make_unique<OverwriteWatch>(std::move(files));
}

SearcherPool::Stamp SearcherPool::read_stamp() const {
  Stamp stamp;
  // `folder_` may be a shard file, which can be edited to name other servers or another folder.
  for (const auto& path : {folder_, index_place(folder_).folder / manifest_name}) {
    const FileStatus status = file_status(path);
    if (status.is_regular) stamp.emplace_back(status.inode, status.modified_ns);
  }
  return stamp;
}

void SearcherPool::refresh() {
  constexpr std::chrono::seconds time_to_settle{1};
  const auto overwrite = watch_->last_change();
  if (overwrite) last_overwrite_ = *overwrite;
  if (overwrite && OverwriteWatch::Clock::now() < *overwrite + time_to_settle) throw OverwrittenError();
  try {
    if (overwrite || read_stamp() != stamp_) open();
  } catch (const Error&) {
    // The folder was deleted or is being copied into. The open generation goes on answering, unless its own
    // files were overwritten.
    if (overwrite) throw OverwrittenError();
  }
}

void SearcherPool::require_intact_since(OverwriteWatch::Clock::time_point start) {
  const std::scoped_lock lock(mutex_);
  if (watch_->last_change() || last_overwrite_ > start) throw OverwrittenError();
}

std::shared_ptr<Searcher> SearcherPool::borrow(Audience audience, std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  const auto ticket = queue_.emplace_back(++last_ticket_);
  const bool is_served =
      freed_.wait_for(lock, patience, [&] { return free_places_ > 0 && queue_.front() == ticket; });
  std::erase(queue_, ticket);
  freed_.notify_all();
  if (!is_served) return nullptr;
  refresh();
  View& view = view_of(audience);
  if (view.idle.empty()) view.idle.push_back(std::make_unique<Searcher>(view.generation));
  Searcher* searcher = view.idle.back().release();
  view.idle.pop_back();
  --free_places_;
  auto on_return = [this, generation = view.generation](Searcher* lent) {
    give_back(std::unique_ptr<Searcher>(lent), generation);
  };
  lock.unlock();
  return {searcher, std::move(on_return)};
}

void SearcherPool::give_back(std::unique_ptr<Searcher> searcher,
                             const std::shared_ptr<const Generation>& generation) {
  const std::scoped_lock lock(mutex_);
  View& view = view_of(generation->audience());
  if (generation == view.generation) view.idle.push_back(std::move(searcher));
  ++free_places_;
  freed_.notify_all();
}

}  // namespace citedex
