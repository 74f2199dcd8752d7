#include "corpus/readers/lists/biblatex_bbl.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/latex/latex.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"

namespace citedex {
namespace {

/// The content of the next group, which is taken off `text`. Empty if none follows.
std::string_view take_group(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n%"), text.size()));
  const std::size_t length = latex_group_length(text);
  const auto content = length == 0 ? std::string_view() : text.substr(1, length - 2);
  text.remove_prefix(length);
  return content;
}

/// Joins `value` into one line, and replaces biblatex's delimiter macros by the characters that they print.
std::string as_latex(std::string_view value) {
  std::string latex = join(split(value, "\r\n"), " ");
  for (const auto& [macro, text] : {std::pair<std::string_view, std::string_view>("\\bibrangedash", "--"),
                                    {"\\bibrangessep", ", "},
                                    {"\\bibnamedelima", " "},
                                    {"\\bibnamedelimb", " "},
                                    {"\\bibnamedelimi", " "}}) {
    for (auto at = latex.find(macro); at != npos; at = latex.find(macro, at))
      latex.replace(at, macro.size() + (latex[at + macro.size()] == ' ' ? 1 : 0), text);
  }
  return latex;
}

std::string names_in(std::string_view list) {
  std::string names;
  for (auto person = take_group(list); !person.empty(); person = take_group(list)) {
    const auto part = [&](std::string_view name) {
      std::string_view rest = after(person, name);
      return as_latex(take_group(rest));
    };
    const std::string family = join({part("prefix="), part("family=")}, " ");
    append_piece(names, " and ", join({'{' + family + '}', part("suffix="), part("given=")}, ", "));
  }
  return names;
}

std::string fields_in(std::string_view body) {
  std::string fields;
  const auto add = [&](std::string_view name, std::string_view value) {
    fields += fmt::format(", {} = {{{}}}", name, value);
  };
  for (std::string_view rest = after(body, "\\"); !rest.empty(); rest = after(rest, "\\")) {
    if (take_prefix(rest, "name")) {
      const auto role = take_group(rest);
      take_group(rest);
      take_group(rest);
      add(role, names_in(take_group(rest)) +
                    (contains(body, fmt::format("\\true{{more{}}}", role)) ? " and others" : ""));
    } else if (take_prefix(rest, "field")) {
      const auto name = take_group(rest);
      add(name, as_latex(take_group(rest)));
    } else if (take_prefix(rest, "verb{")) {
      const auto name = rest.substr(0, rest.find('}'));
      const auto lines = rest.substr(0, rest.find("\\endverb"));
      add(name,
          join(split(after(lines, "}"), "\r\n"), "", [](auto line) { return trim(after(line, "\\verb")); }));
      rest.remove_prefix(lines.size());
    }
  }
  return fields;
}

}  // namespace

bool is_biblatex_bbl(std::string_view text) {
  return contains(text.substr(0, 200), "$ biblatex auxiliary file $");
}

std::string biblatex_bbl_as_bibtex(std::string_view text) {
  constexpr std::string_view start = "\\entry{";
  std::string bibtex;
  std::set<std::string_view> keys;  // The file repeats its entries for each sort order and section.
  for (std::size_t at = text.find(start), counted = 0; at != npos; at = text.find(start, at + 1)) {
    bibtex.append(static_cast<std::size_t>(std::ranges::count(text.substr(counted, at - counted), '\n')),
                  '\n');
    counted = at;
    std::string_view rest = text.substr(at + start.size() - 1);
    rest = rest.substr(0, std::min(rest.find(start), rest.size()));
    const auto key = take_group(rest);
    const auto type = take_group(rest);
    if (keys.insert(key).second)
      bibtex += fmt::format("@{}{{{}{}}}", type, key, fields_in(rest.substr(0, rest.find("\\endentry"))));
  }
  return bibtex;
}

}  // namespace citedex
