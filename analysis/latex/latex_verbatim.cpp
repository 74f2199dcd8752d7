// Reads the fields and arguments that are not LaTeX, such as URLs and paths.
#include <algorithm>
#include <utility>

#include "analysis/latex/latex.h"
#include "analysis/latex/latex_symbols.h"
#include "analysis/text/ascii.h"

namespace citedex {
namespace {

/// The character escaped at the start of `latex` (\_, {\_}, \textless{}), and the escape's length or 0.
std::pair<std::string_view, std::size_t> leading_escape(std::string_view latex) {
  // JabRef and Zotero double the backslashes of a path, and the second one escapes nothing.
  if (latex.starts_with("\\\\")) return {latex.substr(0, 2), 2};
  // Mendeley writes an underscore this way.
  if (latex.starts_with("{_}")) return {"_", 3};
  const bool is_braced = latex.starts_with("{\\");
  auto rest = latex.substr(is_braced ? 1 : 0);
  if (rest.size() < 2 || rest.front() != '\\') return {};
  rest.remove_prefix(1);
  auto name = rest.substr(0, 1);
  auto sign = name;
  if (rest.starts_with("text")) {
    name = {rest.begin(), std::ranges::find_if_not(rest, is_alpha)};
    const auto* command = find_latex_command(name);
    if (command == nullptr || command->text.empty()) return {};
    sign = command->text;
  } else if (!contains("_%&#$~{}", name)) {
    return {};
  }
  rest.remove_prefix(name.size());
  if (rest.starts_with("{}")) rest.remove_prefix(2);
  if (is_braced && !rest.starts_with('}')) return {};
  return {sign, latex.size() - rest.size() + (is_braced ? 1 : 0)};
}

}  // namespace

std::string verbatim_to_text(std::string_view latex) {
  latex = trim(latex);
  if (latex.starts_with("\\url{") && latex_group_length(latex.substr(4)) == latex.size() - 4)
    latex.remove_prefix(4);
  if (!latex.empty() && latex_group_length(latex) == latex.size())
    latex = trim(latex.substr(1, latex.size() - 2));

  std::string text;
  while (!latex.empty()) {
    const auto [symbol, length] = leading_escape(latex);
    if (length > 0) {
      text += symbol;
    } else if (!is_space(latex.front())) {
      text += latex.front();
    } else if (!text.ends_with(' ')) {
      text += ' ';
    }
    latex.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace citedex
