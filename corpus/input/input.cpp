#include "corpus/input/input.h"

#include <fmt/format.h>

#include <utility>

#include "corpus/record/error.h"
#include "corpus/record/limits.h"

namespace citedex {

Input::Input(std::string name, Source source) : name_(std::move(name)), source_(std::move(source)) {}

bool Input::fill() {
  if (ended_) return false;
  buffer_.erase(0, std::exchange(offset_, 0));
  const auto piece = source_();
  buffer_ += piece;
  ended_ = piece.empty();
  return !ended_;
}

std::string_view Input::peek(std::size_t size) {
  while (buffer_.size() - offset_ < size && fill()) {
  }
  return std::string_view(buffer_).substr(offset_, size);
}

std::string_view Input::read() {
  if (offset_ < buffer_.size())
    return std::string_view(buffer_).substr(std::exchange(offset_, buffer_.size()));
  if (ended_) return {};
  const auto piece = source_();
  ended_ = piece.empty();
  return piece;
}

bool Input::read_line(std::string_view& line) {
  std::size_t length = 0;
  const auto has = [&](std::size_t index) { return offset_ + index < buffer_.size() || fill(); };
  for (bool is_whole = false; !is_whole && has(length);) {
    // Searches in short stretches. Otherwise each line would scan the whole buffer for the kind of line break
    // that the file lacks.
    const std::string_view stretch = std::string_view(buffer_).substr(offset_ + length, 256);
    const std::string_view before_feed = stretch.substr(0, stretch.find('\n'));
    const std::size_t size = std::min(before_feed.find('\r'), before_feed.size());
    is_whole = size < stretch.size();
    if (length += size; length > max_written_bytes)
      throw Error(
          fmt::format("{}:{}: the line is longer than {} bytes", name_, line_number_ + 1, max_written_bytes));
  }
  std::size_t ending = has(length) ? 1 : 0;
  if (length + ending == 0) return false;
  if (ending == 1 && buffer_[offset_ + length] == '\r' && has(length + 1) &&
      buffer_[offset_ + length + 1] == '\n') {
    ending = 2;
  }
  line = std::string_view(buffer_).substr(offset_, length);
  offset_ += length + ending;
  has_line_break_ = ending != 0;
  ++line_number_;
  return true;
}

Input input_of(std::string name, std::string_view text) {
  return {std::move(name), [text]() mutable { return std::exchange(text, {}); }};
}

std::string read_all(Input& input) {
  std::string text;
  for (auto piece = input.read(); !piece.empty(); piece = input.read()) text += piece;
  return text;
}

}  // namespace citedex
