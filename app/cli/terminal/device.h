#pragma once

#include <cstddef>
#include <limits>

namespace citedex {

/// The properties of the terminal, pipe or file behind a file descriptor.
struct Device {
  bool is_terminal = false;
  bool obeys_escapes = false;
  bool has_colour = false;
  std::size_t columns = std::numeric_limits<std::size_t>::max();  ///< No limit in a pipe or file.
  std::size_t rows = 0;
};

/// Heeds NO_COLOR and TERM=dumb.
Device inspect_device(int descriptor);

}  // namespace citedex
