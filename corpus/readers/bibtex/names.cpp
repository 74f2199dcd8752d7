#include "corpus/readers/bibtex/names.h"

#include <algorithm>
#include <string>

#include "analysis/latex/latex.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "corpus/readers/common/lines.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// The pieces of `latex` between the places outside braces where `separator_length` is not 0.
template <typename Separator>
std::vector<std::string_view> split_outside_braces(std::string_view latex, Separator separator_length) {
  std::vector<std::string_view> pieces;
  std::size_t begin = 0;
  const auto end_piece = [&](std::size_t end) {
    if (const auto piece = trim(latex.substr(begin, end - begin)); !piece.empty()) pieces.push_back(piece);
  };
  int depth = 0;
  for (std::size_t i = 0; i < latex.size(); ++i) {
    if (latex[i] == '\\') {
      ++i;
    } else if (latex[i] == '{' || latex[i] == '}') {
      depth += latex[i] == '{' ? 1 : -1;
    } else if (const std::size_t length = depth > 0 ? 0 : separator_length(latex.substr(i)); length > 0) {
      end_piece(i);
      begin = i + length;
      i = begin - 1;
    }
  }
  end_piece(latex.size());
  return pieces;
}

std::size_t and_length(std::string_view rest) {
  constexpr std::string_view word = "and";
  const std::size_t before = blank_length(rest);
  if (before == 0 || !starts_with_ignoring_case(rest.substr(before), word)) return 0;
  const std::size_t end = before + word.size();
  const std::size_t after = blank_length(rest.substr(end));
  // A plain space is not consumed, since it may also precede the next "and".
  if (after == no_break_space.size()) return end + after;
  return after > 0 || end == rest.size() ? end : 0;
}

std::size_t comma_length(std::string_view rest) { return rest.front() == ',' ? 1 : 0; }
std::size_t space_length(std::string_view rest) { return is_space(rest.front()) ? 1 : 0; }

bool is_braced(std::string_view latex) {
  return latex.size() > 2 && latex_group_length(latex) == latex.size();
}

bool take_others(std::string_view& latex) {
  for (const std::string_view ending : {"others", "{others}", "et al.", "et al", "et~al.", "{et al.}"}) {
    if (latex.size() < ending.size()) continue;
    const auto rest = latex.substr(0, latex.size() - ending.size());
    if (!equals_ignoring_case(latex.substr(rest.size()), ending)) continue;
    if (!rest.empty() && (!is_space(rest.back()) || contains(ending, "others"))) continue;
    latex = trim(rest);
    return true;
  }
  return false;
}

Contributor contributor_named(std::string name, std::string family = {}) {
  Contributor person;
  person.name = std::move(name);
  person.family = std::move(family);
  return person;
}

Contributor to_contributor(const PersonName& name) {
  auto person = contributor_named(display_name(name));
  std::string_view whole = person.name;
  std::string_view family = name.family;
  take_homonym_number(whole);
  take_homonym_number(family);
  if (parse_name(whole).family != family) person.family = family;
  return person;
}

/// Parses biblatex's extended name format: "family=Plaum, given=Odo, prefix=van der".
PersonName parse_labelled(const std::vector<std::string_view>& parts) {
  PersonName name;
  std::string prefix;
  for (const auto part : parts) {
    const auto equals = part.find('=');
    const auto label = trim(part.substr(0, equals));
    const auto text = latex_to_text(part.substr(equals + 1));
    if (label == "family") name.family = text;
    if (label == "given") name.given = text;
    if (label == "suffix") name.suffix = text;
    if (label == "prefix") prefix = text + " ";
  }
  name.family.insert(0, prefix);
  return name;
}

Contributor parse_given_first(std::string_view latex) {
  auto text = latex_to_text(latex);
  if (!latex.ends_with('}')) return contributor_named(std::move(text));
  if (is_braced(latex)) {
    // Zotero braces every name that it could not split, but "{O. Plaum}" is no organisation.
    const bool has_initial = text.find(". ") == 1;
    return contributor_named(text, has_initial ? "" : text);
  }
  // "Odo {Plaum Quill}" has a family name of two words.
  const auto last = split_outside_braces(latex, space_length).back();
  auto family = latex_to_text(last);
  const bool is_split_otherwise = is_braced(last) && family.size() > parse_name(text).family.size();
  return contributor_named(std::move(text), is_split_otherwise ? std::move(family) : "");
}

void add_people(std::string_view latex, std::vector<Contributor>& people) {
  const auto add = [&](Contributor person) {
    if (!person.name.empty()) add_item(people, std::move(person));
  };
  const auto parts = split_outside_braces(latex, comma_length);
  const auto has_space = [](std::string_view part) { return std::ranges::any_of(part, is_space); };
  if (contains(latex, "family=")) {
    add(to_contributor(parse_labelled(parts)));
  } else if (parts.size() == 1 || (parts.size() > 2 && std::ranges::all_of(parts, has_space))) {
    // Three full names with commas between them are three people, though BibTeX asks for "and".
    for (const auto part : parts) add(parse_given_first(part));
  } else {
    add(to_contributor(parse_name(latex_to_text(latex))));
  }
}

}  // namespace

std::vector<std::string_view> split_bibtex_names(std::string_view latex) {
  return split_outside_braces(latex, and_length);
}

BibtexNames parse_bibtex_names(std::string_view latex) {
  BibtexNames names;
  const std::string list = with_plain_spaces_in_names(without_mode_tests(latex));
  for (auto piece : split_bibtex_names(list)) {
    if (take_others(piece)) names.has_others = true;
    add_people(piece, names.people);
  }

  return names;
}

}  // namespace citedex
