// Decides whether a comparison is enough evidence for an action. An action that changes a user's file or
// drops an entry needs more evidence than one that only shows something.
#pragma once

#include <cstdint>

#include "corpus/comparison/comparison.h"

namespace citedex {

enum class Action : std::uint8_t {
  Show,               ///< Offer the work as a candidate.
  Link,               ///< Assert that a reference means the work, in some version.
  Merge,              ///< Make two entries one work, by their fields.
  MergeByIdentifier,  ///< Merge two entries that share an identifier.
  Replace,            ///< Treat a file's new entry as an edit of one that was removed from it.
  Confirm,            ///< Call the fields of a linked reference right or wrong.
  Fix,                ///< Change the fields of a reference that has been confirmed or refuted.
  Complete,           ///< Add the fields that such a reference lacks.
  Append,             ///< Reuse an entry of the bibliography instead of appending one.
};

/// `Open` means that the evidence is insufficient, and `No` that there is evidence against the action.
enum class Ruling : std::uint8_t { Yes, Open, No };

Ruling ruling_on(Action action, const Comparison& comparison);

inline bool allows(Action action, const Comparison& comparison) {
  return ruling_on(action, comparison) == Ruling::Yes;
}

/// What the work's record says of one given field.
enum class Finding : std::uint8_t {
  Right,
  Unconfirmed,
  Suspect,  ///< Unconfirmed, and unlikely to be right.
  Wrong,
  Slip,  ///< Wrong, and safe to replace with the work's value.
};

Finding finding_on(Aspect aspect, const Comparison& comparison);

/// Whether a field of this authority may confirm or correct anything.
bool is_evidence(FieldAuthority authority, bool index_has_catalogue);
bool has_evidence(const Comparison& comparison, Aspect aspect);

}  // namespace citedex
