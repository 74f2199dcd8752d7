#pragma once

#include <xapian.h>

#include "corpus/record/error.h"
#include "indexer/store/io/files.h"

namespace citedex {

/// Runs `action`, and converts Xapian's errors, which do not derive from std::exception, to Error.
template <typename Action>
auto with_xapian(Action&& action) {
  try {
    return action();
  } catch (const Xapian::DatabaseCorruptError& error) {
    throw_damaged(error.get_msg());
  } catch (const Xapian::Error& error) {
    const bool names_system_cause = error.get_error_string() != nullptr;
    throw Error("cannot use the index: " + error.get_description(),
                names_system_cause ? "" : "To see if it is damaged, run: citedex verify");
  }
}

}  // namespace citedex
