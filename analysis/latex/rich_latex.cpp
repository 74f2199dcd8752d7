#include "analysis/latex/rich_latex.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/latex/harmless_formula.h"
#include "analysis/latex/latex.h"
#include "analysis/latex/latex_symbols.h"
#include "analysis/latex/to_latex.h"
#include "analysis/text/ascii.h"

namespace citedex {
namespace {

constexpr int max_group_depth = 16;

/// Longer texts are not titles, and finding the end of each formula in them could take quadratic time.
constexpr std::size_t max_bytes = 4096;

struct Style {
  std::string_view latex;
  std::string_view element;
};

/// Where an element has several commands, the first one is used for writing.
constexpr auto commands = std::to_array<Style>({{"\\emph", "i"},
                                                {"\\textit", "i"},
                                                {"\\textsl", "i"},
                                                {"\\mkbibemph", "i"},
                                                {"\\mkbibitalic", "i"},
                                                {"\\texttt", "tt"},
                                                {"\\textsuperscript", "sup"},
                                                {"\\textsubscript", "sub"}});
constexpr auto switches = std::to_array<Style>({{"{\\em ", "i"},
                                                {"{\\it ", "i"},
                                                {"{\\sl ", "i"},
                                                {"{\\itshape ", "i"},
                                                {"{\\tt ", "tt"},
                                                {"{\\ttfamily ", "tt"}});
/// How dblp's BibTeX spells the scripts of its XML, inside a formula.
constexpr auto boxed_scripts = std::to_array<Style>({{"{}^{\\mbox", "sup"}, {"{}_{\\mbox", "sub"}});

/// The content of a construct, and the length of the whole.
struct Enclosed {
  std::string_view inside;
  std::size_t length = 0;
};

std::optional<Enclosed> argument_of(std::string_view command, std::string_view latex) {
  const auto length = latex.starts_with(command) ? latex_group_length(latex.substr(command.size())) : 0;
  if (length == 0) return std::nullopt;
  return Enclosed{latex.substr(command.size() + 1, length - 2), command.size() + length};
}

std::optional<Enclosed> leading_formula(std::string_view latex) {
  const std::string_view closer = latex.starts_with("$$")    ? "$$"
                                  : latex.starts_with('$')   ? "$"
                                  : latex.starts_with("\\(") ? "\\)"
                                                             : "";
  if (closer.empty()) return argument_of("\\ensuremath", latex);
  if (closer.front() == '$' && !opens_formula(latex.substr(closer.size()))) return std::nullopt;
  for (std::size_t at = closer.size(); at < latex.size();) {
    const auto rest = latex.substr(at);
    if (rest.starts_with(closer))
      return Enclosed{latex.substr(closer.size(), at - closer.size()), at + closer.size()};
    at += std::max<std::size_t>(latex_group_length(rest), rest.front() == '\\' ? 2 : 1);
  }
  return std::nullopt;
}

/// A formula of one symbol is added as plain text, since its character is exported as that same formula.
void add_formula(RichText& rich, std::string_view tex) {
  const auto text = formula_to_text(tex);
  if (text_to_latex(text) == std::string("{$").append(trim(tex)).append("$}")) return rich.add_text(text);
  rich.add_formula(tex);
}

/// The length of "{\textsuperscript{2}}", which is how the character ² is written, or 0.
std::size_t script_character_length(std::string_view latex) {
  for (const std::string_view start : {"{\\textsuperscript", "{\\textsubscript"}) {
    const auto script = argument_of(start, latex);
    if (script && script->inside.size() == 1 && contains(script_characters, script->inside))
      return script->length;
  }
  return 0;
}

void read(RichText& rich, std::string_view latex, int depth);

void read_element(RichText& rich, std::string_view element, std::string_view latex, int depth) {
  rich.open(element);
  read(rich, latex, depth + 1);
  rich.close();
}

void read_formula(RichText& rich, std::string_view tex, int depth) {
  for (const Style& style : boxed_scripts) {
    const auto box = argument_of(style.latex, tex);
    if (box && box->length + 1 == tex.size()) return read_element(rich, style.element, box->inside, depth);
  }
  add_formula(rich, tex);
}

/// The element that `latex` starts with; a formula has no name.
std::optional<std::pair<std::string_view, Enclosed>> leading_element(std::string_view latex) {
  if (const auto formula = leading_formula(latex)) return {{"", *formula}};
  for (const Style& style : commands) {
    if (const auto argument = argument_of(style.latex, latex)) return {{style.element, *argument}};
  }
  for (const Style& style : switches) {
    const auto group = latex.starts_with(style.latex) ? argument_of("", latex) : std::nullopt;
    if (group) return {{style.element, *group}};
  }
  return std::nullopt;
}

void read(RichText& rich, std::string_view latex, int depth) {
  for (auto at = latex.find_first_of("\\{$"); at != npos && depth < max_group_depth;
       at = latex.find_first_of("\\{$", at)) {
    const auto rest = latex.substr(at);
    const auto element = leading_element(rest);
    if (!element) {
      at += std::max<std::size_t>(script_character_length(rest), rest.front() == '\\' ? 2 : 1);
      continue;
    }
    const auto& [name, content] = *element;
    rich.add_text(latex_fragment_to_text(latex.substr(0, std::exchange(at, 0))));
    name.empty() ? read_formula(rich, content.inside, depth)
                 : read_element(rich, name, content.inside, depth);
    latex = rest.substr(content.length);
  }
  rich.add_text(latex_fragment_to_text(latex));
}

/// Whether `tex` is clearly a formula. Outside LaTeX most dollars are text: "Micro$oft and A$AP".
bool is_plainly_formula(std::string_view tex, bool follows_word) {
  if (contains(tex, "\\")) return true;
  const bool has_words = contains(trim(tex), " ") && std::ranges::adjacent_find(tex, [](char a, char b) {
                                                       return is_alpha(a) && is_alpha(b);
                                                     }) != tex.end();
  if (tex.find_first_of("^_") != npos) return !(has_words && tex.ends_with(' '));
  return !follows_word && !has_words && std::ranges::any_of(tex, is_alnum);
}

/// Some publishers give a formula twice, as TeX and as text: "Top-$k$k Queries".
std::string_view without_echo(std::string_view text, std::string_view echo) {
  auto rest = text.substr(text.starts_with(' ') ? 1 : 0);
  if (echo.empty() || !rest.starts_with(echo)) return text;
  rest.remove_prefix(echo.size());
  return rest.empty() || (is_ascii(rest.substr(0, 1)) && !is_alnum(rest.front())) ? rest : text;
}

}  // namespace

RichPieces parse_rich_latex(std::string_view latex) {
  RichText rich;
  read(rich, without_mode_tests(trim(latex)), latex.size() > max_bytes ? max_group_depth : 0);
  return std::move(rich).finish();
}

bool add_text_with_formulas(RichText& rich, std::string_view text) {
  bool has_formula = false;
  for (auto at = text.find_first_of("$\\"); at != npos && text.size() <= max_bytes;
       at = text.find_first_of("$\\", at)) {
    const auto formula = leading_formula(text.substr(at));
    if (!formula ||
        (text[at] == '$' && !is_plainly_formula(formula->inside, at > 0 && is_alnum(text[at - 1])))) {
      at += text[at] == '\\' ? 2 : 1;
    } else if (!harmless_formula(formula->inside)) {
      at += formula->length;
    } else {
      rich.add_text(text.substr(0, at));
      add_formula(rich, formula->inside);
      text =
          without_echo(text.substr(std::exchange(at, 0) + formula->length), formula_to_text(formula->inside));
      has_formula = true;
    }
  }
  rich.add_text(text);
  return has_formula;
}

std::string title_to_latex(std::span<const RichPiece> pieces) {
  const std::string whole = plain_text(pieces);
  std::string latex;
  for (const RichPiece& piece : pieces) {
    if (piece.kind == RichPiece::Kind::Text) {
      append_title_part(latex, piece.text, whole);
    } else if (piece.kind == RichPiece::Kind::Open) {
      latex.append(std::ranges::find(commands, piece.text, &Style::element)->latex).append("{");
    } else if (piece.kind == RichPiece::Kind::Close) {
      latex += '}';
    } else if (const auto formula = harmless_formula(piece.text)) {
      // The braces stop a bibliography style from lowercasing the formula.
      latex.append("{$").append(*formula).append("$}");
    } else {
      append_title_part(latex, formula_to_text(piece.text), whole);
    }
  }
  return latex;
}

}  // namespace citedex
