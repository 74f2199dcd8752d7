// The LaTeX of bibliographies as plain text. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// Converts `latex` to text: accents, symbols, maths, dashes and quotes become Unicode, and braces and font
/// commands are removed. An unknown command is replaced by its argument, or by its name if it has none. A
/// bare % or &, and a $ that opens no formula, are text. Runs of ASCII white space become one space; other
/// bytes are untouched.
std::string latex_to_text(std::string_view latex);

/// Like latex_to_text(), for a part of a text: spaces at its ends are kept.
std::string latex_fragment_to_text(std::string_view latex);

/// Like latex_to_text(), for a formula without its dollars.
std::string formula_to_text(std::string_view tex);

/// Whether the $ before `rest` opens a formula. In "$5 or $10" it does not.
bool opens_formula(std::string_view rest);

/// Replaces each "\ifmmode maths\else text\fi" by its text branch. APS journals write accents this way.
std::string without_mode_tests(std::string_view latex);

/// Reads a DOI, URL or path literally, but undoes escapes such as \_ and an outer \url{} or braces.
std::string verbatim_to_text(std::string_view latex);

/// The length of the brace group that `latex` starts with, or 0 if it starts with none that is closed.
std::size_t latex_group_length(std::string_view latex);

}  // namespace citedex
