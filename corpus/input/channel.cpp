#include "corpus/input/channel.h"

#include <utility>

namespace citedex {

bool Channel::fill_from(Input& source) noexcept {
  std::exception_ptr failure;
  try {
    for (auto piece = source.read(); !piece.empty(); piece = source.read()) {
      std::string copy(piece);
      std::unique_lock lock(mutex_);
      // The writer waits until half is read, since waking it for every piece would be slow.
      if (unread_ >= capacity_) changed_.wait(lock, [&] { return has_ended_ || unread_ <= capacity_ / 2; });
      if (has_ended_) return false;
      unread_ += pieces_.emplace_back(std::move(copy)).size();
      if (unread_ >= capacity_ / 4) changed_.notify_all();
    }
  } catch (...) {
    failure = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  failure_ = failure;
  has_ended_ = true;
  changed_.notify_all();
  return !failure;
}

std::string_view Channel::next() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return has_ended_ || !pieces_.empty(); });
  if (pieces_.empty() && failure_) std::rethrow_exception(failure_);
  if (pieces_.empty()) return {};
  current_ = std::move(pieces_.front());
  pieces_.pop_front();
  unread_ -= current_.size();
  if (unread_ <= capacity_ / 2) changed_.notify_all();
  return current_;
}

Input Channel::input(std::string name) {
  return {std::move(name), [this] { return next(); }};
}

void Channel::close() {
  const std::scoped_lock lock(mutex_);
  has_ended_ = true;
  changed_.notify_all();
}

}  // namespace citedex
