// Splits a list of people into names. A name may come out as "Family, Given", which clean() reorders.
#pragma once

#include <string_view>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

enum class NameListStyle {
  Free,         ///< Separated by semicolons, commas or "and", as people type them.
  Semicolons,   ///< A comma is always inside a name.
  RunTogether,  ///< Springer's "Wen TarnProf. Odo Plaum".
};

struct NameList {
  std::vector<Contributor> people;
  bool has_others = false;  ///< The list ends in "et al."
};

NameList parse_name_list(std::string_view text, NameListStyle style);

/// Parses one name: "Tarn, Wen", "Wen Tarn", "Tarn W." or "Toy Society,", whose comma marks an organisation.
Contributor parse_contributor(std::string_view text);

/// Removes leading titles such as "Prof.".
std::string_view without_honorifics(std::string_view name);

}  // namespace citedex
