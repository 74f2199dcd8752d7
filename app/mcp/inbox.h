// Standard input with a look ahead, so that a request's cancellation is seen before its reply is sent.
#pragma once

#include <string>
#include <string_view>

#include "corpus/input/files.h"

namespace citedex {

class Inbox {
 public:
  /// Blocks for input, and returns at most one line of it. Returns "" at the end of the input.
  std::string_view take();

  /// Returns the input that has arrived but was not yet taken, without blocking.
  std::string_view waiting();

 private:
  void receive();

  Input input_ = eager_standard_input();
  std::string taken_;
  std::string waiting_;
  bool has_ended_ = false;
};

}  // namespace citedex
