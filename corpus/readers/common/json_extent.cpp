#include "corpus/readers/common/json_extent.h"

#include <string>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

using Kind = JsonExtent::Kind;

JsonExtent string_extent(TextWindow& text, std::size_t quote, std::size_t limit) {
  bool is_escaped = false;
  for (std::size_t i = quote + 1; i < limit; ++i) {
    if (!text.has(i)) return {Kind::CutOff, i};
    const char c = text.at(i);
    if (c == '\n' || c == '\r') return {Kind::OpenString, i};
    if (c == '"' && !is_escaped) return {Kind::Whole, i + 1};
    is_escaped = c == '\\' && !is_escaped;
  }
  return {Kind::TooLong, limit};
}

JsonExtent word_extent(TextWindow& text, std::size_t begin, std::size_t limit) {
  for (std::size_t i = begin + 1; i < limit; ++i) {
    if (!text.has(i)) return {Kind::CutOff, i};
    if (std::string_view(",]}\r\n").find(text.at(i)) != std::string_view::npos) return {Kind::Whole, i};
  }
  return {Kind::TooLong, limit};
}

/// Tracks the open brackets, and checks that each new one is valid in its position.
class Nesting {
 public:
  std::size_t depth() const { return closers_.size(); }
  bool awaits_outer_value() const { return previous_ == ':' && closers_ == "}"; }

  /// Takes the first byte of a token. False if it shows that a bracket is missing.
  bool take(char c) {
    if (c == '{' || c == '[') {
      if (closers_.ends_with('}') && previous_ != ':') return false;
      closers_ += c == '{' ? '}' : ']';
    } else if (c == '}' || c == ']') {
      if (!closers_.ends_with(c)) return false;
      closers_.pop_back();
    }
    previous_ = c;
    return true;
  }

 private:
  std::string closers_;
  char previous_ = '\0';
};

JsonExtent container_extent(TextWindow& text, std::size_t begin, std::size_t limit,
                            const JsonMemberWatcher& watcher) {
  Nesting nesting;
  std::size_t name_begin = begin;
  std::size_t name_end = begin;
  std::size_t values = 1;
  for (std::size_t i = begin; i < limit; ++i) {
    if (!text.has(i)) return {Kind::CutOff, i};
    const char c = text.at(i);
    if (is_space(c)) continue;
    if (nesting.awaits_outer_value() && watcher && watcher(text.slice(name_begin, name_end), c)) {
      return {Kind::Stopped, i};
    }
    if (!nesting.take(c)) return {Kind::Unbalanced, i};
    if (nesting.depth() == 0) return {Kind::Whole, i + 1};
    if (nesting.depth() > max_json_depth) return {Kind::TooDeep, i};
    if (c == ',' && ++values > max_json_values) return {Kind::TooFull, i};
    if (c == '"') {
      const auto string = string_extent(text, i, limit);
      if (string.kind != Kind::Whole) return string;
      name_begin = i + 1;
      i = name_end = string.end - 1;
    }
  }
  return {Kind::TooLong, limit};
}

}  // namespace

JsonExtent json_extent(TextWindow& text, std::size_t begin, const JsonMemberWatcher& watcher) {
  const auto limit = begin + max_json_item_bytes;
  const char first = text.at(begin);
  if (first == '{' || first == '[') return container_extent(text, begin, limit, watcher);
  return first == '"' ? string_extent(text, begin, limit) : word_extent(text, begin, limit);
}

}  // namespace citedex
