// Plain text as LaTeX that prints it and does nothing else. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

enum class LatexUse {
  Prose,
  Title,  ///< Adds braces around meaningful capitals, so that a style cannot lowercase them.
  Name,   ///< Braces each non-ASCII Latin letter, since classic BibTeX cuts initials by bytes.
};

/// Accents, Greek symbols and maths become commands of the LaTeX kernel; words in other scripts stay UTF-8.
/// Braces always balance. latex_to_text() gives `text` back, except that control characters are spaces
/// and a styled letter or hyphen, such as ℝ, ϕ or ₓ, is the plain one.
std::string text_to_latex(std::string_view text, LatexUse use = LatexUse::Prose);

/// Appends one `part` of the title `whole` to the `latex` of the earlier parts, as text_to_latex() would.
void append_title_part(std::string& latex, std::string_view part, std::string_view whole);

/// Whether this is one of the maths commands that text_to_latex() writes.
bool is_kernel_maths_symbol(std::string_view name);

/// For a field that is read as written, such as a path: escapes only what could start a command or a
/// group. verbatim_to_text() gives `text` back.
std::string text_to_verbatim(std::string_view text);

}  // namespace citedex
