// Parses a list of \bibitems, as in the .bbl that BibTeX writes.
#pragma once

#include <string_view>
#include <vector>

#include "corpus/readers/lists/listed_reference.h"

namespace citedex {

/// Whether a line of `text` starts a \bibitem.
bool has_bibitems(std::string_view text);

std::vector<ListedReference> split_bibitems(std::string_view text);

}  // namespace citedex
