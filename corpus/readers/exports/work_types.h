#pragma once

#include <string>
#include <string_view>

namespace citedex {

/// A label's letters and digits in lower case, so that "Art. No." and "art_no" are equal.
std::string label_key(std::string_view label);

/// BibTeX's name for a kind of work as RIS, a database or Zotero names it, or "" if it is unknown.
std::string_view bibtex_type_of(std::string_view kind);

}  // namespace citedex
