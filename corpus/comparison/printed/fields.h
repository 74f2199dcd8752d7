// Extracts all the fields of a printed reference, once its work has been found.
#pragma once

#include "corpus/comparison/description.h"
#include "corpus/comparison/printed/text.h"

namespace citedex {

struct PrintedFields {
  /// The result refers to `record`, and must not outlive this object.
  Description description() const;

  Record record;
  bool has_others = false;
  /// Set if the byline could not be split into names.
  std::optional<Description::PrintedByline> uncut_byline;
  std::string misprinted_year;
  std::string surplus;           ///< Text that looks like a second reference, or like its title.
  bool has_other_words = false;  ///< Some words, such as a city, match nothing in the work's record.
};

/// Reads `text` as a reference to `work`. Requires `work.facts`.
PrintedFields read_fields(const PrintedText& text, const Description& work);

}  // namespace citedex
