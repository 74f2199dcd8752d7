// A contributor's name in the parts that other programs ask for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/names/person_name.h"
#include "corpus/record/record.h"

namespace citedex {

/// The name of an organisation is all `family`, and only such a name holds a comma.
PersonName name_parts_of(const Contributor& person);

/// "Family, Given, Suffix". A comma at the end says that a name of several words is not to be split.
std::string family_first(const Contributor& person);

/// The people in an extra field such as `translator`.
std::vector<Contributor> people_in(std::string_view text);

}  // namespace citedex
