// The parts of a person's name. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>

namespace citedex {

struct PersonName {
  std::string given;   ///< "Odo K."
  std::string family;  ///< Includes particles: "van der Plaum". A one-word name is a family name.
  std::string suffix;  ///< "Jr."

  bool operator==(const PersonName&) const = default;
};

/// "Jr.", "III" and the like.
bool is_name_suffix(std::string_view word);

/// Splits plain text: "Given Family Jr.", "Family, Given", "Family, Jr., Given" or "Given Family, Jr.".
PersonName parse_name(std::string_view text);

/// "Given Family Suffix".
std::string display_name(const PersonName& name);

/// Removes dblp's homonym number from the end of `name` ("Wei Wang 0001"). Returns the number, or "".
std::string_view take_homonym_number(std::string_view& name);

/// Appends a homonym number to the name, if there is one: "Wei Wang 0001".
std::string numbered_name(std::string_view name, std::string_view homonym);

}  // namespace citedex
