// The cleaning of one piece of text.
#pragma once

#include <string>

#include "analysis/mojibake/mojibake.h"

namespace citedex {

/// Decodes escapes, repairs mojibake, then applies tidy_text(). Returns the original text if mojibake was
/// repaired, else "".
std::string repair_text(std::string& text, TextKind kind);

/// Drops control characters, collapses white space and normalises to NFC.
void tidy_text(std::string& text);

/// Cleans a URL or a DOI: decodes HTML escapes and applies tidy_text(), but keeps percent escapes.
void tidy_link(std::string& text);

}  // namespace citedex
