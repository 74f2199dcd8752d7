#include "analysis/latex/to_latex.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "analysis/latex/latex_symbols.h"
#include "analysis/text/ascii.h"
#include "analysis/text/unicode.h"
#include "analysis/text/utf8.h"
#include "analysis/words/stop_words.h"

namespace citedex {
namespace {

// The commands that need no package. What each prints is in latex_symbols.cpp.

constexpr std::string_view text_commands = R"(
  aa AA ae AE dh DH dj DJ i j l L ng NG o O oe OE ss th TH textbackslash textasciitilde textasciicircum
  textasciigrave textbraceleft textbraceright textless textgreater textbar textendash textemdash textellipsis
  textquoteleft textquoteright textquotedblleft textquotedblright textregistered texttrademark textcopyright
  textdegree)";

constexpr std::string_view maths_commands = R"(
  alpha beta gamma delta varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho varrho
  sigma varsigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
  ell hbar aleph wp Re Im times div pm mp star circ oplus ominus otimes odot cap cup bigcap bigcup sqcap sqcup
  wedge vee neg setminus leq geq neq ll gg sim simeq approx cong equiv propto prec succ preceq succeq in notin
  ni subset subseteq supset supseteq sqsubseteq vdash dashv models perp top parallel rightarrow longrightarrow
  leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow mapsto uparrow downarrow rightleftharpoons infty
  partial nabla forall exists emptyset sum prod int oint surd angle prime langle rangle lceil rceil lfloor
  rfloor triangle diamond bowtie sharp flat natural heartsuit spadesuit clubsuit diamondsuit cdots)";

constexpr std::string_view accents_above = "` ' ^ ~ = u . \" r H v";
constexpr std::string_view accents_below = "d textcommabelow c k b";

using Spellings = std::unordered_map<char32_t, std::string>;

void add_commands(Spellings& table, std::string_view names, std::string_view before, std::string_view after) {
  for (const auto name : split(names, " \n")) {
    table[to_code_points(find_latex_command(name)->text).front()] =
        std::string(before).append(name).append(after);
  }
}

void add_twins(Spellings& table, std::u32string_view characters, std::string_view twins,
               const std::string& before, const std::string& after) {
  for (std::size_t i = 0; i < characters.size(); ++i)
    table[characters[i]].append(before + twins[i]).append(after);
}

const Spellings& symbol_commands() {
  static const Spellings table = [] {
    Spellings all = {{U'−', "{\\textminus}"}, {U'ϕ', "{$\\phi$}"},  {U'ϵ', "{$\\epsilon$}"},
                     {U'∗', "{$\\ast$}"},     {U'⋅', "{$\\cdot$}"}, {U'∆', "{$\\Delta$}"},
                     {U'⩽', "{$\\leq$}"},     {U'⩾', "{$\\geq$}"}};
    all.insert(
        {{U'\u2010', "-"}, {U'\u2011', "-"}, {U'\u2012', "{\\textendash}"}, {U'\u2015', "{\\textemdash}"}});
    add_commands(all, text_commands, "{\\", "}");
    add_commands(all, maths_commands, "{$\\", "$}");
    add_twins(all, U"&%$#_", "&%$#_", "\\", "");
    add_twins(all, superscripts, script_characters, "{\\textsuperscript{", "}}");
    add_twins(all, subscripts, script_characters, "{\\textsubscript{", "}}");
    add_twins(all, greek_twins, latin_twins, "{$\\mathord{", "}$}");
    return all;
  }();
  return table;
}

const Spellings& accent_commands() {
  static const Spellings table = [] {
    Spellings all;
    for (const auto names : {accents_above, accents_below}) add_commands(all, names, "", "");
    return all;
  }();
  return table;
}

UChar32 to_icu(char32_t c) { return static_cast<UChar32>(c); }
bool is_in_word(char32_t c) {
  return (U_GET_GC_MASK(to_icu(c)) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}
bool is_of_script(char32_t c, UScriptCode script) { return uscript_hasScript(to_icu(c), script) != 0; }

int decomposition_type(char32_t c) { return u_getIntPropertyValue(to_icu(c), UCHAR_DECOMPOSITION_TYPE); }

/// Whether `c` is a raised or lowered letter for which LaTeX has no glyph. It has glyphs for ª and º.
bool is_sub_or_superscript(char32_t c) {
  return c > 0xFF && (decomposition_type(c) == U_DT_SUB || decomposition_type(c) == U_DT_SUPER);
}

/// The letter and its marks, or the plain form of a styled, raised or lowered letter.
std::u32string decompose(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  const bool is_styled = decomposition_type(c) == U_DT_FONT || is_sub_or_superscript(c);
  const auto* normalizer =
      is_styled ? icu::Normalizer2::getNFKDInstance(status) : icu::Normalizer2::getNFDInstance(status);
  icu::UnicodeString parts;
  if (U_FAILURE(status) || normalizer->getDecomposition(to_icu(c), parts) == 0) return {c};
  std::string text;
  return to_code_points(parts.toUTF8String(text));
}

/// Writes a letter as in {\"{o}}, which BibTeX sorts as "o". Returns "" if LaTeX lacks one of the accents.
std::string accented_letter(std::u32string_view parts) {
  if (parts.front() >= 0x80) return {};
  std::string latex(1, static_cast<char>(parts.front()));
  for (const char32_t mark : parts.substr(1)) {
    const auto accent = accent_commands().find(mark);
    if (accent == accent_commands().end()) return {};
    if ((latex == "i" || latex == "j") && contains(accents_above, accent->second)) latex.insert(0, "\\");
    latex.insert(0, "\\" + accent->second + "{").append("}");
  }
  return "{" + latex + "}";
}

void append_character(std::string& out, char32_t c, LatexUse use) {
  if (const auto symbol = symbol_commands().find(c); symbol != symbol_commands().end()) {
    out += symbol->second;
  } else if (c < 0xA0) {
    // Two of these in a row would be set as a dash or a quotation mark.
    if ((c == '-' || c == '\'') && out.ends_with(static_cast<char>(c))) out += "{}";
    // Lenient readers take an @ after a space for the next entry, and biber takes "given=" for a label.
    const bool is_syntax =
        (c == '@' && (out.ends_with(' ') || out.ends_with('}'))) || (c == '=' && use == LatexUse::Name);
    const std::string printable(1, c < ' ' || c > '~' ? ' ' : static_cast<char>(c));
    out += is_syntax ? "{" + printable + "}" : printable;
  } else if (const auto parts = decompose(c); is_sub_or_superscript(c) && parts.front() != c) {
    out += decomposition_type(c) == U_DT_SUB ? "{\\textsubscript{" : "{\\textsuperscript{";
    for (const char32_t part : parts) append_character(out, part, use);
    out += "}}";
  } else if (parts.size() == 1 && parts.front() != c) {
    const auto plain = symbol_commands().find(parts.front());
    out += plain == symbol_commands().end() ? to_utf8(parts) : plain->second;
  } else if (const auto letter = accented_letter(parts); !letter.empty()) {
    out += letter;
  } else if (use == LatexUse::Name && is_of_script(c, USCRIPT_LATIN)) {
    out += "{\\relax " + to_utf8({&c, 1}) + "}";
  } else {
    append_utf8(out, c);
  }
}

/// Whether `word` is Greek prose, which would look wrong if it were typeset with maths symbols.
bool is_greek_word(std::u32string_view word) {
  constexpr std::ptrdiff_t max_symbols = 3;
  const auto is_greek = [](char32_t c) { return c >= 0x80 && is_of_script(c, USCRIPT_GREEK); };
  return std::ranges::count_if(word, is_greek) > max_symbols ||
         std::ranges::any_of(word, [&](char32_t c) { return is_greek(c) && decompose(c).size() > 1; });
}

/// Splits `text` into words and the single characters between them.
std::vector<std::u32string_view> pieces_of(std::u32string_view text) {
  std::vector<std::u32string_view> pieces;
  while (!text.empty()) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_word) - text.begin());
    pieces.push_back(text.substr(0, std::max<std::size_t>(length, 1)));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

/// In a sentence-case title a capital marks a proper name. In Title Case it carries no information.
bool is_sentence_case(std::string_view title) {
  constexpr std::size_t longest_particle = 4;
  return std::ranges::any_of(split(title, " "), [](std::string_view word) {
    return word.size() > longest_particle && std::ranges::all_of(word, is_lower) && !is_stop_word(word);
  });
}

bool needs_braces(std::u32string_view word, bool starts_sentence, bool in_sentence_case) {
  if (std::ranges::any_of(word.substr(1), is_capital)) return true;
  if (!is_capital(word.front())) return false;
  const bool is_symbol = word.size() == 1 || u_isdigit(to_icu(word.back())) != 0;
  return starts_sentence ? is_symbol && word != U"A" : is_symbol || in_sentence_case;
}

/// BibTeX counts even escaped braces, so the widely supported \{ and \} can be used only when they pair up.
bool has_paired_braces(std::string_view text) {
  std::ptrdiff_t depth = 0;
  for (const char c : text) {
    if (c == '{') ++depth;
    if (c == '}' && --depth < 0) return false;
  }
  return depth == 0;
}

void append_text(std::string& latex, std::string_view text, LatexUse use, bool in_sentence_case) {
  const auto code_points = to_code_points(text);
  const bool escapes_braces = use != LatexUse::Name && has_paired_braces(text);
  for (const auto piece : pieces_of(code_points)) {
    const bool starts_sentence = latex.empty() || latex.ends_with(": ");
    const bool is_braced = use == LatexUse::Title && needs_braces(piece, starts_sentence, in_sentence_case);
    if (is_braced) latex += '{';
    if (is_greek_word(piece)) {
      latex += to_utf8(piece);
    } else if (escapes_braces && (piece == U"{" || piece == U"}")) {
      latex += "\\" + to_utf8(piece);
    } else {
      for (const char32_t c : piece) append_character(latex, c, use);
    }
    if (is_braced) latex += '}';
  }
}

}  // namespace

std::string text_to_latex(std::string_view text, LatexUse use) {
  std::string latex;
  append_text(latex, text, use, use == LatexUse::Title && is_sentence_case(text));
  return latex;
}

void append_title_part(std::string& latex, std::string_view part, std::string_view whole) {
  append_text(latex, part, LatexUse::Title, is_sentence_case(whole));
}

bool is_kernel_maths_symbol(std::string_view name) {
  static const auto names = split(maths_commands, " \n");
  return std::ranges::find(names, name) != names.end();
}

std::string text_to_verbatim(std::string_view text) {
  std::string latex;
  for (const char c : text) {
    // TeX reads ^^5c as a backslash.
    latex += contains("\\{}^", {&c, 1}) ? symbol_commands().at(static_cast<char32_t>(c)) : std::string(1, c);
  }
  return latex;
}

}  // namespace citedex
