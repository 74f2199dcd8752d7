// Removes the user's private fields from an entry: remarks, and the paths of their files.
#pragma once

#include <string_view>

#include "corpus/record/record.h"

namespace citedex {

/// Keeps only the fields that the public may see. `format` is the format that the entry was read in.
void keep_public_fields(Record& entry, std::string_view format);

/// Keeps only the fields that may go into a citation.
void keep_citable_fields(Record& entry, std::string_view format);

}  // namespace citedex
