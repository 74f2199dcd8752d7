// What must hold of each parser for any bytes at all. scripts/fuzz looks for bytes that break it.
#pragma once

#include <span>
#include <string_view>

namespace citedex::testing {

struct FuzzTarget {
  std::string_view name;  ///< Also the folder of its kept inputs, under inputs/.
  /// Throws only if the parser is at fault: std::logic_error for a broken promise, or whatever it let out.
  void (*check)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace citedex::testing
