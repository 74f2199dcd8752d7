#pragma once

#include <cstdio>
#include <memory>

namespace citedex {

/// A pipe to the user's pager. Closing it waits until they have left the pager.
struct ClosePager {
  void operator()(std::FILE* pipe) const;
};
using Pager = std::unique_ptr<std::FILE, ClosePager>;

/// Starts $CITEDEX_PAGER, else $PAGER, else less. Returns null if the chosen variable is empty or no pager is
/// available.
Pager start_pager();

}  // namespace citedex
