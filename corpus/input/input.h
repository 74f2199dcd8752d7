#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace citedex {

/// How many bytes each stage of reading hands on at a time.
inline constexpr std::size_t piece_size = 128 << 10;

/// One file as a stream. Inputs are layered: the file's bytes, then the unpacked bytes, then the text for a
/// reader, in UTF-8 with no byte-order mark. Not thread-safe.
class Input {
 public:
  /// Gives the next piece, valid until the next call and empty at the end. It may split a character.
  using Source = std::function<std::string_view()>;

  Input(std::string name, Source source);

  /// The file's name, for messages.
  const std::string& name() const { return name_; }

  /// The next `size` bytes or all that is left, without consuming them. Valid until the next call.
  std::string_view peek(std::size_t size);

  /// The next piece, of any size; empty at the end. Valid until the next call.
  std::string_view read();

  /// Passes over the next `size` bytes, or all that is left.
  void skip(std::size_t size) {
    const auto skipped = peek(size).size();
    offset_ += skipped;
  }

  /// Reads to the end, so that the checksum of compressed data is verified.
  void skip_rest() {
    while (!read().empty()) {
    }
  }

  /// The next line without its LF, CRLF or CR; false at the end. Valid until the next call.
  bool read_line(std::string_view& line);

  /// The number, from 1, of the line that read_line() gave last.
  std::size_t line_number() const { return line_number_; }

  /// Whether a line break followed that line. Only the last line can lack one.
  bool has_line_break() const { return has_line_break_; }

 private:
  bool fill();

  std::string name_;
  Source source_;
  std::string buffer_;
  std::size_t offset_ = 0;
  std::size_t line_number_ = 0;
  bool has_line_break_ = true;
  bool ended_ = false;
};

/// `text` must outlive the result.
Input input_of(std::string name, std::string_view text);

/// All that is left of `input`.
std::string read_all(Input& input);

}  // namespace citedex
