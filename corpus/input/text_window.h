#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "corpus/input/input.h"

namespace citedex {

/// A window on an Input, addressed by offsets from the input's start. It lets a parser go back to
/// the start of a broken record without holding the whole file.
class TextWindow {
 public:
  explicit TextWindow(Input& input) : input_(input) {}

  bool has(std::size_t offset) { return offset - start_ < window_.size() || extend_to(offset); }

  /// The byte at `offset`, or NUL past the end.
  char at(std::size_t offset) { return has(offset) ? window_[offset - start_] : '\0'; }

  /// A range that has() or at() has already read. Valid until the next call.
  std::string_view slice(std::size_t begin, std::size_t end) const {
    return std::string_view(window_).substr(begin - start_, end - begin);
  }

  /// Releases the text before `offset`, and returns the line number at `offset`. Offsets must never decrease.
  std::size_t release_before(std::size_t offset) {
    for (const char c : slice(released_, offset)) {
      if (c == '\r' || (c == '\n' && previous_ != '\r')) ++line_;
      previous_ = c;
    }
    released_ = offset;
    // The window is compacted only when half of it is released, so that total copying stays linear.
    if (offset - start_ > window_.size() / 2) {
      window_.erase(0, offset - start_);
      start_ = offset;
    }
    return line_;
  }

 private:
  bool extend_to(std::size_t offset) {
    while (offset - start_ >= window_.size()) {
      const auto piece = input_.read();
      if (piece.empty()) return false;
      window_ += piece;
    }
    return true;
  }

  Input& input_;
  std::string window_;
  std::size_t start_ = 0;
  std::size_t released_ = 0;
  std::size_t line_ = 1;
  char previous_ = '\0';
};

}  // namespace citedex
