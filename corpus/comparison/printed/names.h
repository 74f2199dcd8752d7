// Splits a printed byline into names.
#pragma once

#include "corpus/comparison/printed/text.h"
#include "corpus/record/record.h"

namespace citedex {

struct PrintedNames {
  std::vector<Contributor> people;  ///< Empty if the byline cannot be split.
  bool has_others = false;
};

PrintedNames read_printed_names(const PrintedText& text, Stretch byline, const Record& work);

}  // namespace citedex
