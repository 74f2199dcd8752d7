#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

namespace citedex {

/// A condition that ends the command. The message names the cause; the hint says what to do about it.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, std::string hint = {})
      : std::runtime_error(message), hint_(std::move(hint)) {}
  const std::string& hint() const { return hint_; }

 private:
  std::string hint_;
};

/// The request is invalid, regardless of what the index holds.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// The request names something that the index does not hold.
class NotFoundError : public Error {
 public:
  using Error::Error;
};

/// A message about one place in the input. Reading continues after it.
struct Diagnostic {
  std::string file;
  std::size_t line = 0;  ///< From 1; 0 for the file as a whole.
  std::string key;       ///< The record's key, if known.
  std::string message;
};

/// Formats the diagnostic as "refs.bib:5: smith20: the entry is never closed".
inline std::string to_string(const Diagnostic& diagnostic) {
  std::string text = diagnostic.file;
  if (diagnostic.line != 0) text += ":" + std::to_string(diagnostic.line);
  if (!diagnostic.key.empty()) text += ": " + diagnostic.key;
  return text + ": " + diagnostic.message;
}

}  // namespace citedex
