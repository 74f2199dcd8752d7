// What each LaTeX command means to a reader of plain text.
#pragma once

#include <array>
#include <string_view>

namespace citedex {

inline constexpr std::string_view script_characters = "0123456789+-=()";
inline constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾";
inline constexpr std::u32string_view subscripts = U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎";

/// TeX has no commands for the Greek letters that look like Latin ones: \mathord{B} stands for beta.
inline constexpr std::string_view latin_twins = "ABEZHIKMNOPTXo";
inline constexpr std::u32string_view greek_twins = U"ΑΒΕΖΗΙΚΜΝΟΡΤΧο";

struct LatexCommand {
  enum class Kind {
    Symbol,       ///< Stands for `text`, which is empty for a change of font.
    Word,         ///< Like Symbol, but a space after it is kept: \LaTeX, \log.
    Accent,       ///< Puts the combining mark `text` on its argument.
    Hidden,       ///< Its first argument is not printed.
    Verbatim,     ///< Its argument is not LaTeX.
    Maths,        ///< Its argument is a formula.
    Superscript,  ///< \textsuperscript
    Subscript,    ///< \textsubscript
    GreekTwin,    ///< Its argument is one of `latin_twins`.
    Fraction,     ///< Two arguments.
    Binomial,     ///< Two arguments.
    CodePoint,    ///< Its argument is the number of a character.
  };

  Kind kind;
  std::string_view text;
};

/// The command of this name, without its backslash, or null.
const LatexCommand* find_latex_command(std::string_view name);

/// An alphabet for formulas that the LaTeX kernel lacks. It changes a letter's meaning, so an export keeps
/// it.
struct MathAlphabet {
  std::string_view name;
  std::string_view written;   ///< The command that an export writes for it.
  std::string_view fallback;  ///< The kernel's font, for a document without its package.
};

/// The alphabets of bbm and dsfont are not mapped to \mathbb, which has no digits.
inline constexpr auto math_alphabets = std::to_array<MathAlphabet>({
    {"mathbb", "mathbb", "mathbf"},
    {"Bbb", "mathbb"},
    {"symbb", "mathbb"},
    {"mathbbm", "mathbbm", "mathbf"},
    {"mathbbmss", "mathbbmss", "mathbf"},
    {"mathbbmtt", "mathbbmtt", "mathbf"},
    {"mathds", "mathds", "mathbf"},
    {"mathfrak", "mathfrak", "mathbf"},
    {"frak", "mathfrak"},
    {"symfrak", "mathfrak"},
    {"EuFrak", "mathfrak"},
    {"mathscr", "mathscr", "mathit"},
    {"symscr", "mathscr"},
    {"EuScript", "mathscr"},
    {"mathpzc", "mathpzc", "mathit"},
    {"symcal", "mathcal"},
    {"Cal", "mathcal"},
    {"bold", "mathbf"},
    {"mathbold", "mathbf"},
    {"symbf", "mathbf"},
    {"symup", "mathrm"},
    {"symit", "mathit"},
    {"mathnormal", "mathit"},
});

}  // namespace citedex
