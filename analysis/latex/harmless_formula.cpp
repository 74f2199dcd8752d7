#include "analysis/latex/harmless_formula.h"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/latex/latex.h"
#include "analysis/latex/latex_symbols.h"
#include "analysis/latex/to_latex.h"
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"

namespace citedex {
namespace {

constexpr int max_depth = 16;

// In these lists, each command's name has a space on either side.

/// The symbols that are allowed in addition to those that text_to_latex() writes.
constexpr std::string_view symbols =
    " , ; ! | % # & _ ast backslash bot bullet cdot colon cos dagger ddagger det dots epsilon exp gcd ge gets"
    " iff imath jmath land lbrace ldots le lg lim ln lnot log lor max mid min ne phi quad rbrace sin tan to"
    " vert Vert bmod choose ";
constexpr std::string_view with_argument =
    " acute bar breve check ddot dot grave hat mathbf mathcal mathit mathord mathrm mathsf mathtt overline"
    " sqrt tilde underline vec widehat widetilde ";
constexpr std::string_view with_text = " textbf textit textrm textsc textsf texttt ";
/// Commands that change only a size or a weight. They are dropped, and an argument is kept as a group.
constexpr std::string_view dropped =
    " Big Bigl Bigr big bigl bigr bm boldmath boldsymbol displaystyle left limits pmb right scriptstyle"
    " textstyle varvec ";
/// Font switches that document classes define, but the LaTeX kernel does not.
constexpr std::string_view font_switches = " bf cal it rm sf tt ";

constexpr auto stand_ins = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"{", "lbrace"},
    {"}", "rbrace"},
    {" ", ";"},
    {":", ";"},
    {"dfrac", "frac"},
    {"tfrac", "frac"},
    {"dbinom", "binom"},
    {"tbinom", "binom"},
    {"operatorname", "mathrm"},
    {"text", "textrm"},
    {"mbox", "textrm"},
    {"hbox", "textrm"},
    {"textnormal", "textrm"},
    {"emph", "textit"},
    {"leqslant", "leq"},
    {"geqslant", "geq"},
    {"varnothing", "emptyset"},
    {"lvert", "vert"},
    {"rvert", "vert"},
});

/// Rebuilds a formula from the tokens that it recognises, so that no unknown command reaches the output.
class Rewriter {
 public:
  explicit Rewriter(std::string_view tex) : rest_(tex) {}

  std::optional<std::string> run() && {
    const std::string formula(trim(sequence(0)));
    if (failed_ || !rest_.empty() || formula.empty()) return std::nullopt;
    return formula;
  }

 private:
  std::string fail() {
    failed_ = true;
    rest_ = {};
    return {};
  }

  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  /// Appends `next` so that its first letter cannot become part of the command name that ends `out`.
  static void append(std::string& out, const std::string& next) {
    const auto before_letters = std::find_if_not(out.rbegin(), out.rend(), is_alpha);
    const bool ends_in_name =
        before_letters != out.rbegin() && before_letters != out.rend() && *before_letters == '\\';
    if (ends_in_name && !next.empty() && is_alpha(next.front())) out += ' ';
    out += next;
  }

  /// Rewrites the tokens up to the end of the current group.
  std::string sequence(int depth) {
    std::string out;
    // The scripts on the last atom. TeX rejects two of a kind; a prime is a superscript.
    std::string scripts;
    while (!rest_.empty() && rest_.front() != '}') {
      const char c = rest_.front();
      if (take(' ')) {
        if (!out.ends_with(' ')) out += ' ';
      } else if (take('^') || take('_') || take('\'')) {
        const char kind = c == '_' ? '_' : '^';
        const bool continues_prime = kind == '^' && out.ends_with('\'');
        if (contains(scripts, {&kind, 1}) && !continues_prime) return fail();
        scripts += kind;
        out += c;
        if (c != '\'') out += argument(depth, false);
      } else if (const auto next = atom(depth); !next.empty()) {
        append(out, next);
        scripts.clear();
      }
    }
    return out;
  }

  std::string argument(int depth, bool needs_braces = true) {
    rest_ = trim(rest_);
    const bool is_group = rest_.starts_with('{');
    const std::string text = atom(depth + 1);
    if (text.empty()) return fail();
    return is_group || (!needs_braces && text.size() == 1 && is_alnum(text.front())) ? text
                                                                                     : "{" + text + "}";
  }

  std::string atom(int depth) {
    if (rest_.empty() || depth > max_depth) return fail();
    if (take('\\')) return command(depth);
    if (take('{')) {
      const std::string inside = sequence(depth + 1);
      return take('}') ? "{" + inside + "}" : fail();
    }
    std::size_t length = 0;
    next_code_point(rest_, length);
    const std::string character(rest_.substr(0, length));
    rest_.remove_prefix(length);
    if (length == 1)
      return is_alnum(character[0]) || contains("+-=()[]<>|/,.;:!?*~", character) ? character : fail();
    const std::string latex = text_to_latex(character);
    return latex.starts_with("{$") ? latex.substr(2, latex.size() - 4) : fail();
  }

  std::string take_name() {
    const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_alpha) - rest_.begin());
    const auto name = rest_.substr(0, std::max<std::size_t>(letters, 1));
    rest_.remove_prefix(name.size());
    const auto* other = std::ranges::find_if(stand_ins, [&](const auto& row) { return row.first == name; });
    return std::string(other == stand_ins.end() ? name : other->second);
  }

  std::string command(int depth) {
    const std::string name = take_name();
    if (name.empty()) return fail();
    if (is_one_of_words(name, symbols) || is_kernel_maths_symbol(name)) return "\\" + name;
    if (is_one_of_words(name, with_text)) return "\\" + name + text_argument();
    if (is_one_of_words(name, font_switches)) return styled("math" + name, "{" + sequence(depth + 1) + "}");
    if (is_one_of_words(name, dropped)) {
      if (name == "left" || name == "right") take('.');
      return {};
    }
    if (name == "frac") {
      const std::string numerator = argument(depth);
      return "\\frac" + numerator + argument(depth);
    }
    if (name == "binom") {
      // \binom itself needs amsmath.
      const std::string upper = argument(depth);
      return "{" + upper + "\\choose" + argument(depth) + "}";
    }
    if (const auto* alphabet = std::ranges::find(math_alphabets, name, &MathAlphabet::name);
        alphabet != math_alphabets.end())
      return styled(std::string(alphabet->written), argument(depth));
    if (!is_one_of_words(name, with_argument)) return fail();
    const std::string degree = name == "sqrt" ? root_degree() : "";
    return styled(name + degree, argument(depth));
  }

  /// The kernel's calligraphic font has no lower-case letters, and prints symbols in their place.
  static std::string styled(const std::string& name, const std::string& group) {
    return (name == "mathcal" && std::ranges::any_of(group, is_lower) ? "\\mathit" : "\\" + name) + group;
  }

  std::string root_degree() {
    rest_ = trim(rest_);
    if (!take('[')) return {};
    const std::string degree(rest_.begin(), std::ranges::find_if_not(rest_, is_alnum));
    rest_.remove_prefix(degree.size());
    return take(']') ? "[" + degree + "]" : fail();
  }

  std::string text_argument() {
    rest_ = trim(rest_);
    const auto group = rest_.substr(0, latex_group_length(rest_));
    rest_.remove_prefix(group.size());
    const std::string latex = text_to_latex(latex_fragment_to_text(group));
    return group.empty() || contains(latex, "$") ? fail() : "{" + latex + "}";
  }

  std::string_view rest_;
  bool failed_ = false;
};

}  // namespace

std::optional<std::string> harmless_formula(std::string_view tex) { return Rewriter(tex).run(); }

std::string font_fallbacks(std::string_view latex) {
  std::string definitions;
  for (const auto& [name, written, fallback] : math_alphabets) {
    const std::string font = "\\" + std::string(name);
    if (fallback.empty() || !contains(latex, font + "{")) continue;
    definitions.append("\\providecommand{").append(font).append("}[1]{\\").append(fallback).append("{#1}} ");
  }
  return definitions;
}

}  // namespace citedex
