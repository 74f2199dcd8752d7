// Hands a stream of bytes from one thread to another.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <string>

#include "corpus/input/input.h"

namespace citedex {

class Channel {
 public:
  /// The writer waits while `capacity` bytes are unread.
  explicit Channel(std::size_t capacity) : capacity_(capacity) {}

  /// Passes on all of `source`, including any exception that reading it throws. Stops early after close().
  /// Returns whether it reached the end.
  bool fill_from(Input& source) noexcept;

  /// The reader's end. The channel must outlive it.
  Input input(std::string name);

  /// Called by the reader to stop the writer.
  void close();

 private:
  std::string_view next();

  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> pieces_;
  std::size_t unread_ = 0;
  bool has_ended_ = false;
  std::exception_ptr failure_;
  std::string current_;
};

}  // namespace citedex
