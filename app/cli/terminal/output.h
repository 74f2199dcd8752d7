#pragma once

#include <cstddef>
#include <exception>
#include <string>

#include "app/cli/terminal/device.h"
#include "app/cli/terminal/line.h"
#include "app/cli/terminal/pager.h"

namespace citedex {

/// Thrown when the reader closes the pipe, as `head` does. This does not count as a failure.
class OutputClosed : public std::exception {};

/// Buffered standard output. Any method that writes may throw OutputClosed, or Error if the write fails. The
/// destructor does not flush, since it could not report a failure.
class Output {
 public:
  Output();

  bool is_terminal() const { return device_.is_terminal; }
  /// The columns that are left after `used` of them.
  std::size_t room(std::size_t used = 0) const;

  /// Prints the line, wrapped to the terminal's width.
  void print(const Line& line = {}) { print({}, line); }
  /// Prints `body` after `label`, and indents its wrapped lines by the label's width.
  void print(const Line& label, const Line& body);

  /// On a terminal, sends what follows through the user's pager if it turns out to be long.
  void allow_pager() { may_page_ = device_.obeys_escapes; }

  /// The raw buffer, for text in a format that does its own escaping.
  std::string& buffer() { return buffer_; }
  void flush();
  void flush_if_full();

 private:
  Device device_;
  std::string buffer_;
  bool may_page_ = false;
  Pager pager_;
};

}  // namespace citedex
