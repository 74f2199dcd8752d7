// Reads the numbers in a printed reference that have no label such as "vol." or "pp.".
#pragma once

#include "corpus/comparison/printed/text.h"
#include "corpus/record/record.h"

namespace citedex {

/// Reads the numbers from word `first` onwards into the year, volume, issue and page of `given`. Returns
/// whether every number was explained.
bool read_other_numbers(const PrintedText& text, std::size_t first, const Record& work,
                        std::string_view volume_title, Record& given);

}  // namespace citedex
