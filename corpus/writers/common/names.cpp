#include "corpus/writers/common/names.h"

#include "analysis/latex/to_latex.h"
#include "analysis/names/scripts.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/readers/bibtex/names.h"

namespace citedex {
namespace {

/// Words that mark the name of an organisation, since no person's name has them.
constexpr std::string_view organisation_words =
    " & academy administration agency and association collaboration commission committee consortium"
    " corporation council department foundation gmbh group inc. institute laboratory ltd. ministry office"
    " organisation organization project society team university ";

bool is_organisation(std::string_view name) {
  return std::ranges::any_of(split(name, " "), [](std::string_view word) {
    return is_one_of_words(lower_ascii(word), organisation_words);
  });
}

}  // namespace

PersonName name_parts_of(const Contributor& person) {
  const std::string_view name = person.name;
  if (contains(name, ",")) {
    auto parts = parse_name(name);
    const bool is_before_suffix = person.family != name && !parts.suffix.empty();
    return is_before_suffix ? parts : PersonName{.family = person.name};
  }
  if (person.family.empty() && is_organisation(name)) return {.family = person.name};
  if (is_east_asian_name(person.family) && name.starts_with(person.family))
    return {std::string(trim(name.substr(person.family.size()))), person.family};
  const auto start = person.family.empty() ? std::string_view::npos : name.rfind(person.family);
  if (start == std::string_view::npos) return parse_name(name);

  const std::string before(trim(name.substr(0, start)));
  const std::string after(trim(name.substr(start + person.family.size())));
  if (after.empty() || after == parse_name(name).suffix) return {before, person.family, after};
  return before.empty() ? PersonName{.given = after, .family = person.family} : parse_name(name);
}

std::string family_first(const Contributor& person) {
  const auto name = name_parts_of(person);
  if (name.given.empty())
    return person.name.find_first_of(" ,") == std::string::npos ? person.name : person.name + ",";
  return join({name.family, name.given, name.suffix}, ", ");
}

std::vector<Contributor> people_in(std::string_view text) {
  return parse_bibtex_names(text_to_latex(text)).people;
}

}  // namespace citedex
