// Changes to the leaves of a query, made alike to its tree and to the text that it was parsed from.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "search/query/query.h"

namespace citedex {

/// Replaces the leaves that were typed from `begin` up to `end` by `clause`. The default clause removes them.
struct Edit {
  std::size_t begin = 0;
  std::size_t end = 0;
  Query clause;
  std::string text;  ///< `clause` as a user would type it there.
  /// If set, the edit applies to this word of a phrase. Removing the word splits the phrase in two.
  std::optional<std::size_t> place_in_phrase;
};

/// The edits must be in the order typed, and must not overlap.
Query edited(const Query& query, std::span<const Edit> edits);
std::string edited(std::string_view text, std::span<const Edit> edits);

}  // namespace citedex
