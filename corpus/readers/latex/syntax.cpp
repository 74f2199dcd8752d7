#include "corpus/readers/latex/syntax.h"

#include <algorithm>
#include <cstdlib>

#include "analysis/latex/latex.h"
#include "analysis/text/slices.h"
#include "corpus/input/whole_input.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view expl3_input = "file_input:n";
constexpr std::size_t max_unclosed_arguments = 100;
/// The longest link, optional argument or verbatim text within a line.
constexpr std::size_t longest_inline = 2000;

std::string_view without_leading(std::string_view text, std::string_view characters = " \t\r\n") {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// The length up to and including the first `closer` outside braces, or 0.
std::size_t option_length(std::string_view text, char closer) {
  text = text.substr(0, longest_inline);
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == closer && depth <= 0) return at + 1;
    depth += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    if (text[at] == '\\') ++at;
  }
  return 0;
}

/// Moves past the text of \verb and its like, if that ends on this line.
void skip_inline_verbatim(std::string_view name, std::string_view& rest) {
  std::string_view line = rest.substr(0, longest_inline);
  line = line.substr(0, line.find('\n'));
  take_prefix(line, "*");
  if (name != "verb") take_option(line);
  if (name == "mintinline") line.remove_prefix(latex_group_length(line));
  // In a definition, the command's own name is followed by a closing brace.
  if (line.empty() || line.front() == '}' || line.front() == '\\') return;
  const std::size_t end = line.find(line.front() == '{' && name != "verb" ? '}' : line.front(), 1);
  if (end != npos) rest.remove_prefix(static_cast<std::size_t>(line.data() - rest.data()) + end + 1);
}

/// If `rest` begins an environment whose body is not LaTeX, consumes it up to its \end. Returns the text to
/// keep.
std::string_view take_literal_environment(std::string_view& rest, std::vector<std::string>& never_ended) {
  constexpr std::size_t longest_name = 20;
  const auto group = rest.substr(0, latex_group_length(rest.substr(0, longest_name)));
  const std::string ending = "\\end" + std::string(group);
  const bool is_literal =
      is_one_of_words(group,
                      " {comment} {verbatim} {verbatim*} {Verbatim} {lstlisting} {minted} "
                      "{filecontents} {filecontents*} ");
  if (!is_literal || std::ranges::count(never_ended, ending) != 0) return {};
  const std::size_t end = rest.find(ending);
  if (end == npos) never_ended.push_back(ending);
  const auto taken = rest.substr(0, end == npos ? 0 : end);
  rest.remove_prefix(taken.size());
  return taken.starts_with("{filecontents") ? taken : taken.substr(0, group.size());
}

}  // namespace

std::string without_comments(std::string_view latex) {
  std::string kept;
  std::vector<std::string> never_ended;
  while (!latex.empty()) {
    const std::size_t plain = std::min(latex.find_first_of("%\\"), latex.size());
    kept += latex.substr(0, plain);
    latex.remove_prefix(plain);
    if (latex.starts_with('%')) {
      // A command's name ends at the comment.
      if (!kept.empty() && is_alpha(kept.back())) kept += ' ';
      latex = without_leading(latex.substr(std::min(latex.find_first_of("\r\n"), latex.size())));
      continue;
    }
    const auto name = take_command(latex);
    if (name.empty()) break;
    kept.append("\\").append(name);
    if (is_one_of_words(name, " url href nolinkurl path doi ")) {
      const std::size_t link = latex_group_length(latex.substr(0, longest_inline));
      kept += latex.substr(0, link);
      latex.remove_prefix(link);
    } else if (is_one_of_words(name, " verb Verb lstinline mintinline ")) {
      skip_inline_verbatim(name, latex);
      kept += ' ';
    } else if (name == "begin") {
      kept += take_literal_environment(latex, never_ended);
    }
  }
  return kept;
}

std::string_view after_options(std::string_view rest) {
  constexpr std::string_view openers = "[(<";
  constexpr std::string_view closers = "])>";
  while (true) {
    rest = without_leading(rest, "* \t\r\n");
    const auto kind = rest.empty() ? npos : openers.find(rest.front());
    if (kind == npos) return rest;
    const std::size_t length = option_length(rest, closers[kind]);
    if (length == 0) return {};
    rest.remove_prefix(length);
  }
}

std::string_view take_command(std::string_view& rest) {
  rest = after(rest, "\\");
  const auto end = std::ranges::find_if_not(rest, [](char c) { return is_alpha(c) || c == '@'; });
  auto name = rest.substr(0, std::max<std::size_t>(static_cast<std::size_t>(end - rest.begin()), 1));
  // expl3 spells \input as \file_input:n. Other expl3 names are cut at their underscore, which does no harm.
  if (name == "file" && rest.starts_with(expl3_input)) name = rest.substr(0, expl3_input.size());
  rest.remove_prefix(name.size());
  return name;
}

std::optional<std::string_view> take_option(std::string_view& rest) {
  const auto next = without_leading(rest);
  const std::size_t length = next.starts_with('[') ? option_length(next, ']') : 0;
  if (length == 0) return std::nullopt;
  rest = next.substr(length);
  return next.substr(1, length - 2);
}

std::optional<std::string_view> ArgumentReader::group(std::string_view& rest) {
  const std::string_view next = after_options(rest);
  if (!next.starts_with('{')) return std::nullopt;
  const std::size_t length = latex_group_length(next);
  if (length == 0) {
    count_unclosed();
    return std::nullopt;
  }
  rest = next.substr(length);
  return next.substr(1, length - 2);
}

std::string_view ArgumentReader::text(std::string_view& rest) { return trim(group(rest).value_or("")); }

std::string_view ArgumentReader::token(std::string_view& rest) {
  rest = without_leading(rest);
  if (rest.starts_with('{')) return group(rest).value_or("");
  const auto start = rest;
  if (rest.starts_with('\\')) return start.substr(0, take_command(rest).size() + 1);
  if (rest.empty() || rest.front() == '}') return {};
  rest.remove_prefix(1);
  return start.substr(0, 1);
}

void ArgumentReader::count_unclosed() {
  require_at_most(max_unclosed_arguments, ++unclosed_, "arguments that are never closed", document_);
}

std::vector<std::string> loop_items(std::string_view list) {
  constexpr int longest_range = 1000;
  const auto given = split(list, ",");
  std::vector<std::string> items;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const bool is_range = given[i] == "..." && i > 0 && i + 1 < given.size() && items.size() < longest_range;
    const auto first = is_range ? parse_integer<short>(given[i - 1]) : std::nullopt;
    const auto last = is_range ? parse_integer<short>(given[i + 1]) : std::nullopt;
    if (!first || !last || *last < *first || *last - *first > longest_range) {
      items.emplace_back(given[i]);
      continue;
    }
    for (int number = *first + 1; number < *last; ++number) items.push_back(std::to_string(number));
  }
  return items;
}

bool is_citing_command(std::string_view name) {
  const std::string lower = lower_ascii(name);
  if (lower.ends_with("cquote") || name == "bibentry") return true;
  return contains(lower, "cite") &&
         !is_one_of_words(name,
                          " citetext bibcite citename newcites citeleft citeright citemid citereset ") &&
         !contains_any(lower, {"@", "style", "declare", "font", "color", "form", "sep", "punct", "option",
                               "every", "atnext", "defcitealias", "delim", "setup", "excite", "tracker"});
}

bool is_including_command(std::string_view name) {
  return name == expl3_input ||
         is_one_of_words(name,
                         " input include subfile subfileinclude includestandalone InputIfFileExists @input "
                         "@@input import subimport inputfrom subinputfrom includefrom subincludefrom ");
}

bool is_bibliography_command(std::string_view name) {
  return is_one_of_words(name,
                         " bibliography nobibliography defaultbibliography addbibresource addglobalbib "
                         "addsectionbib ");
}

bool is_file(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable);
}

fs::file_time_type changed_at(const fs::path& path) {
  std::error_code absent;
  return fs::last_write_time(path, absent);
}

std::vector<fs::path> places_of(const std::string& name, std::string_view extension,
                                std::vector<fs::path> folders) {
  if (const char* listed = std::getenv(extension == ".bib" ? "BIBINPUTS" : "TEXINPUTS")) {
    for (const auto folder : split(listed, ":")) folders.push_back(folders.front() / folder);
  }
  std::vector<fs::path> places;
  for (const fs::path& folder : folders) {
    places.push_back((folder / (name + std::string(extension))).lexically_normal());
    places.push_back((folder / name).lexically_normal());
  }
  return places;
}

}  // namespace citedex
