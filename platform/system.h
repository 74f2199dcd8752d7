// The terminal, random bytes, dynamic libraries and the locale.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace citedex {

/// Both are 0 if the terminal does not report its size.
struct TerminalSize {
  std::size_t columns = 0;
  std::size_t rows = 0;
};

/// Returns nothing if `file` is not a terminal.
std::optional<TerminalSize> terminal_size(int file);
bool has_controlling_terminal();

/// Fills at most 256 bytes, well enough for a secret. Returns false on failure.
bool fill_randomly(std::span<unsigned char> bytes);

/// These two return null on failure, and library_error() then gives the cause.
void* load_library(const char* file);
void* library_symbol(void* library, const char* name);
const char* library_error();

/// Sets this thread's character encoding to UTF-8 for as long as it lives.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  void* previous_;
};

}  // namespace citedex
