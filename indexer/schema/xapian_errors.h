#pragma once

#include <xapian.h>

#include "corpus/error.h"
#include "indexer/schema/files.h"

namespace citedex {

/// Runs `action`. Xapian's errors are no std::exception, so they leave the library as Error.
template <typename Action>
auto with_xapian(Action&& action) {
  try {
    return action();
  } catch (const Xapian::DatabaseCorruptError& error) {
    throw_damaged(error.get_msg());
  } catch (const Xapian::Error& error) {
    throw Error("cannot use the index: " + error.get_description());
  }
}

}  // namespace citedex
