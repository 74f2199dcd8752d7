#include "search/venues/venue_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

std::filesystem::path own_table_path() {
  const auto folder_in = [](const char* variable) {
    const char* value = std::getenv(variable);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  // The XDG specification says to ignore a relative path.
  std::filesystem::path folder = folder_in("XDG_CONFIG_HOME");
  if (!folder.is_absolute()) folder = folder_in("HOME") / ".config";
  return folder.is_absolute() ? folder / "citedex" / "venues.txt" : "";
}

std::vector<VenueRule> read_rules(std::istream& table) {
  std::vector<VenueRule> rules;
  std::string text;
  for (int number = 1; std::getline(table, text); ++number) {
    std::string_view line = text;
    take_prefix(line, "\xEF\xBB\xBF");
    line = trim(line);
    if (line.empty() || line.starts_with('#')) continue;
    VenueRule& rule = rules.emplace_back();
    for (const auto name : split(line.substr(0, line.find('=')), ";")) {
      if (std::string words = folded(name); !words.empty()) rule.names.push_back(std::move(words));
    }
    for (const auto target : split(after(line, "="), ";")) {
      if (!trim(target).empty()) rule.targets.emplace_back(target);
    }
    // The message leaves out the folder, since a server sends it to its visitors.
    if (!contains(line, "=") || rule.names.empty() || rule.targets.empty())
      throw UsageError(fmt::format("line {} of venues.txt is not 'NAME = VENUE'", number));
  }
  return rules;
}

}  // namespace

VenueTarget::VenueTarget(std::string_view written) : text(trim(written)) {
  std::string_view rest = text;
  if (const auto at = rest.rfind(" in "); at != std::string_view::npos) {
    const auto years = rest.substr(at + 4);
    const auto first = years.substr(0, years.find(".."));
    const auto last = contains(years, "..") ? after(years, "..") : years;
    if ((first.empty() || is_number(first)) && (last.empty() || is_number(last))) {
      first_year = parse_integer(first).value_or(0);
      last_year = parse_integer(last).value_or(any_year);
      rest = rest.substr(0, at);
    }
  }
  if (const auto at = rest.rfind(" no. "); at != std::string_view::npos) {
    for (const auto number : split(rest.substr(at + 5), ",")) numbers.push_back(folded(number, ""));
    rest = rest.substr(0, at);
  }
  venue = rest;
}

VenueTarget VenueTarget::in_year(int year) const {
  const bool has_years = first_year != 0 || last_year != any_year;
  return VenueTarget(fmt::format("{} in {}", text.substr(0, has_years ? text.rfind(" in ") : npos), year));
}

bool VenueTarget::has_issue(std::string_view number) const {
  const std::string whole = folded(number, "");
  const std::string name = whole.substr(0, whole.find_last_not_of("0123456789") + 1);
  return std::ranges::any_of(numbers, [&](const auto& wanted) { return wanted == whole || wanted == name; });
}

std::vector<VenueRule> venue_rules() {
  static const std::vector<VenueRule> shipped = [] {
    std::istringstream table{std::string(shipped_venue_table())};
    return read_rules(table);
  }();
  std::ifstream own(own_table_path());
  std::vector<VenueRule> rules = read_rules(own);
  rules.insert(rules.end(), shipped.begin(), shipped.end());
  return rules;
}

}  // namespace citedex
