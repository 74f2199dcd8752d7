// The protocol between citedex and citedex-pdf. The worker writes lines: "T" and the title in the file's
// metadata, "P" and a page's width and height, and "W" with a word's left, right, top, bottom, font size,
// rotation, boldness, whether a space follows, and text.
#pragma once

#include <cstddef>
#include <string_view>

namespace citedex {

/// docs/reference/limits.md states these.
namespace pdf_limits {
inline constexpr std::size_t file_bytes = std::size_t{256} << 20;
inline constexpr std::size_t memory_bytes = std::size_t{2} << 30;
inline constexpr unsigned seconds = 60;
inline constexpr int pages = 2000;
inline constexpr std::size_t words = 1'500'000;
}  // namespace pdf_limits

/// With this argument, the worker gives no word a font size or boldness.
inline constexpr std::string_view without_fonts = "--without-fonts";

/// The worker's exit status.
enum class WorkerStatus { Done = 0, Damaged = 10, Encrypted, TooManyPages, TooManyWords, OutOfMemory };

}  // namespace citedex
