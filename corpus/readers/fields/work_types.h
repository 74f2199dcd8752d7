#pragma once

#include <string_view>

namespace citedex {

/// The type or subtype for a kind of work as RIS, a database or Zotero names it, or "" if it is unknown.
std::string_view bibtex_type_of(std::string_view kind);

}  // namespace citedex
