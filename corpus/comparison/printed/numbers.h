// Reads the numbers of a printed reference that no label such as "vol." or "pp." has accounted for.
#pragma once

#include "corpus/comparison/printed/text.h"
#include "corpus/record/record.h"

namespace citedex {

/// Adds to `given` the year, volume, issue and page that the numbers from the word `first` on stand for.
/// Returns whether all of them are then explained.
bool read_other_numbers(const PrintedText& text, std::size_t first, const Record& work,
                        std::string_view volume_title, Record& given);

}  // namespace citedex
