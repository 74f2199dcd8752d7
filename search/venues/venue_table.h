// The names that people use for venues: those of venues.txt here, and those of the user's own venues.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// A venue, or some issues of a journal: "journals/tog no. 4 in 2010..".
struct VenueTarget {
  static constexpr int any_year = 9999;

  std::string text;
  std::string venue;                 ///< An id or a name.
  std::vector<std::string> numbers;  ///< Folded issue numbers. Empty for every issue.
  int first_year = 0;
  int last_year = any_year;

  explicit VenueTarget(std::string_view written);
  /// The same issues in just one year.
  VenueTarget in_year(int year) const;
  bool is_whole() const { return venue == text; }
  bool has_year(int year) const { return first_year <= year && year <= last_year; }
  /// "OOPSLA" has the issues "OOPSLA1" and "OOPSLA2", but "1" does not have "12".
  bool has_issue(std::string_view number) const;
};

struct VenueRule {
  std::vector<std::string> names;  ///< Folded.
  std::vector<VenueTarget> targets;
};

/// The text of venues.txt, which the build puts into the program.
std::string_view shipped_venue_table();

/// The user's rules, and then the shipped ones. The user's file is read at each call, so that a server sees a
/// change at once. Throws a UsageError that names a bad line.
std::vector<VenueRule> venue_rules();

}  // namespace citedex
