#include "corpus/readers/lists/bibitems.h"

#include <algorithm>
#include <array>

#include "analysis/latex/latex.h"
#include "analysis/text/slices.h"
#include "corpus/readers/lists/text_lines.h"

namespace citedex {
namespace {

constexpr std::string_view bibitem = "\\bibitem";

/// A macro that a bibliography style defines. The first row whose name is a prefix of the macro's name
/// applies.
struct StyleMacro {
  std::string_view name;  ///< In lower case.
  std::string_view prints;
  int unprinted_arguments = 0;
};

constexpr auto style_macros = std::to_array<StyleMacro>({
    {"bibinfo", "", 1},
    {"bibfield", "", 1},
    {"bibforeignlanguage", "", 1},
    {"foreignlanguage", "", 1},
    {"selectlanguage", "", 1},
    {"btxselectlanguage", "", 1},
    {"bibitemshut", "", 1},
    {"natexlab", "", 1},
    {"showeprint", " arXiv:"},
    {"showisbn", "", 1},
    {"showissn", "", 1},
    {"href", "", 1},
    {"btxauthorcolon", ":"},
    {"btxandcomma", ""},
    {"btxand", " and ", 1},
    {"btxetal", " et al.", 1},
    {"btxinseries", " in ", 1},
    {"btxin", " In ", 1},
    {"btxeditor", " editors", 1},
    {"btxpage", " pp. ", 1},
    {"btxvolumefont", ""},
    {"btxvolume", " vol. ", 1},
    {"btxnumber", " no. ", 1},
    {"btxofseries", " of ", 1},
    {"btxfnamespace", " "},
    {"ifbtx", "", 1},
    {"btx", ""},
    {"bib", ""},
    {"show", ""},
    {"newblock", " "},
    {"urlprefix", ""},
    {"urldef", ""},
    {"tempurl", ""},
    {"doiprefix", ""},
    {"unskip", ""},
    {"relax", ""},
    {"leavevmode", ""},
    {"vrule", "———"},
    {"bysame", "———"},
    {"penalty", ""},
    {"hskip", " "},
    {"doi", " doi:"},
});

std::string without_style_macros(std::string_view latex) {
  std::string kept;
  while (!latex.empty()) {
    const auto end = latex.front() == '\\' ? std::find_if_not(latex.begin() + 1, latex.end(), is_alpha)
                                           : latex.begin() + 1;
    const std::string_view piece(latex.begin(), end);
    const std::string name = lower_ascii(piece.substr(1));
    latex.remove_prefix(piece.size());
    const auto* macro =
        std::ranges::find_if(style_macros, [&](const auto& row) { return name.starts_with(row.name); });
    if (macro == style_macros.end()) {
      kept += piece;
      continue;
    }
    kept += macro->prints;
    if (name == "penalty") latex.remove_prefix(std::min(latex.find_first_not_of("0123456789"), latex.size()));
    if (name == "hskip" || name == "vrule")
      latex.remove_prefix(std::min(latex.find_first_of("\\,"), latex.size()));
    if (name == "showeprint" && latex.starts_with('[')) latex = after(latex, "]");
    const auto arguments = latex.substr(std::min(latex.find_first_not_of(' '), latex.size()));
    if (arguments.starts_with('{')) latex = arguments;
    for (int i = 0; i < macro->unprinted_arguments; ++i) latex.remove_prefix(latex_group_length(latex));
  }
  return kept;
}

/// Cuts the line at a % that starts a comment. A % that is part of an escape in a URL stays.
std::string_view without_comment(std::string_view line) {
  line = line.substr(0, line.find(" %"));
  return line.ends_with('%') && !line.ends_with("\\%") ? line.substr(0, line.size() - 1) : line;
}

/// Turns "[label]{key} LaTeX" into a key and text.
void read_bibitem(ListedReference& reference) {
  auto rest = trim(reference.text);
  if (rest.starts_with('[')) {
    while (!rest.empty() && rest.front() != ']') {
      const auto group = latex_group_length(rest);
      rest.remove_prefix(rest.front() == '{' && group == 0 ? rest.size() : std::max<std::size_t>(group, 1));
    }
    if (!rest.empty()) rest = trim(rest.substr(1));
  }
  if (const auto length = latex_group_length(rest); length != 0) {
    reference.key = trim(rest.substr(1, length - 2));
    rest.remove_prefix(length);
  }
  reference.text = trim(latex_to_text(without_style_macros(rest)));
}

}  // namespace

bool has_bibitems(std::string_view text) {
  return std::ranges::any_of(split(text, "\r\n"), [](std::string_view line) {
    return trim(line).starts_with(bibitem) || trim(line).starts_with("\\begin{thebibliography}");
  });
}

std::vector<ListedReference> split_bibitems(std::string_view text) {
  std::vector<ListedReference> references;
  bool in_item = false;
  for (const auto& line : lines_of(text)) {
    const auto end = line.text.find("\\end{thebibliography}");
    for (auto rest = without_comment(std::string_view(line.text).substr(0, end));;) {
      const auto start = rest.find(bibitem);
      if (in_item) references.back().text.append(" ").append(rest.substr(0, start));
      if (start == npos) break;
      rest.remove_prefix(start + bibitem.size());
      // A longer command, such as \bibitemsep, does not start an item.
      in_item = rest.empty() || !is_alpha(rest.front());
      if (in_item) references.push_back({.line = line.number});
    }
    in_item = in_item && end == npos;
  }
  for (auto& reference : references) read_bibitem(reference);
  return references;
}

}  // namespace citedex
