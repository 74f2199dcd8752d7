// Restores the order of authors from a dblp key: "NisaWZ23" means Nisa, then a family name in W, then one in
// Z.
#pragma once

#include <string_view>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// Orders `authors`, whose names need not be cleaned, as far as `key` determines. The rest go last, in their
/// original order. Returns whether the key allows only this order.
bool restore_byline(std::vector<Contributor>& authors, std::string_view key);

}  // namespace citedex
