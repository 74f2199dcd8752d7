#pragma once

#include <cstring>

namespace citedex {

/// Reads a number in native byte order from an address that need not be aligned.
template <typename Number>
Number load_unaligned(const char* at) {
  Number number = 0;
  std::memcpy(&number, at, sizeof number);
  return number;
}

}  // namespace citedex
