// The formats that citedex reads. A reader decodes syntax only, and leaves the rest to clean().
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/input/input.h"
#include "corpus/record/sink.h"

namespace citedex {

struct Format {
  std::string_view name;  ///< As `--from` takes it.
  std::string_view description;
  /// Whether a file that starts with `head` is in this format. `head` may stop anywhere.
  bool (*recognizes)(std::string_view head);
  /// Reports a bad record to the sink and goes on; throws Error if the rest cannot be read.
  void (*read)(Input& input, Sink& sink);
};

/// The workbook and PDF readers take a file's raw bytes. All other readers take decoded text.
inline constexpr std::string_view workbook_format = "xlsx";

/// Every format, in the order in which they are tried.
std::span<const Format> formats();

/// How much of a file the formats see in order to recognise it.
inline constexpr std::size_t format_head_bytes = 256 << 10;

/// The format of this name, in any case, or null.
const Format* find_format(std::string_view name);

/// The first format that recognises `head`, or null.
const Format* recognize_format(std::string_view head);

/// What to do with a well-known kind of file that no format recognises, or "".
std::string_view advice_on_unknown_format(std::string_view head);

std::vector<std::string> input_format_names();

}  // namespace citedex
