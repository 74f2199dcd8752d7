#pragma once

#include <chrono>
#include <utility>

#include "corpus/record/error.h"

namespace citedex {

class TimeoutError : public Error {
 public:
  using Error::Error;
};

/// While this object lives, searches on its thread throw TimeoutError once `allowed` has passed.
class Deadline {
 public:
  explicit Deadline(std::chrono::milliseconds allowed)
      : outer_(std::exchange(current(), Clock::now() + allowed)) {}
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline() { current() = outer_; }

  /// Long loops must call this now and then.
  static void check() {
    if (current() != Clock::time_point::max() && Clock::now() >= current()) {
      throw TimeoutError("the request takes too long",
                         "Use fewer or longer prefixes, or fewer alternatives.");
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  static Clock::time_point& current() {
    thread_local auto moment = Clock::time_point::max();
    return moment;
  }

  Clock::time_point outer_;
};

}  // namespace citedex
