// Maps column headings and tags to fields.
#pragma once

#include <span>

#include "corpus/readers/fields/entry.h"

namespace citedex {

/// Headings in words, from databases, reference managers and hand-made sheets.
std::span<const Label> named_columns();

/// Web of Science's two-letter tags, which head its columns and its tagged lines alike.
std::span<const Label> wos_tags();

}  // namespace citedex
