// Decodes bytes to UTF-8 with ICU. The encoding is never guessed.
#pragma once

#include <string>
#include <string_view>

#include "corpus/input/input.h"

namespace citedex {

/// Throws UsageError unless `requested` is empty or the name of an encoding.
void require_known_encoding(const std::string& requested);

/// Consumes a byte-order mark and returns its encoding. Without one, returns `requested`, else the encoding
/// named by an XML declaration or JabRef's opening comment, else UTF-8. Latin-1 becomes Windows-1252. Throws
/// Error if an XML declaration's encoding is unknown.
std::string take_encoding(Input& bytes, const std::string& requested);

/// Decodes a file's first bytes for format detection, replacing any invalid ones.
std::string decode_leniently(std::string_view head, const std::string& encoding);

/// Decodes `bytes`, which must outlive the result, and drops NULs. Reading the result throws Error, with the
/// line number, at the first byte that is invalid in `encoding`.
Input decode(Input& bytes, const std::string& encoding);

}  // namespace citedex
