// A name as someone typed it, and the names in an index that hold it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/names/name_parts.h"
#include "indexer/store/generation.h"

namespace citedex {

struct TypedName {
  /// Undoes mojibake and LaTeX. A trailing * makes a prefix of the last word.
  explicit TypedName(std::string_view typed);

  std::string text;  ///< Plain, and without the homonym number.
  std::string homonym;
  NameParts parts;
  std::optional<NameParts> as_initials;  ///< A second reading, in which "WJ" in "Tarn WJ" is initials.
};

/// The global numbers of the names in use that hold `typed`, in the sense of name_contains(). With a homonym
/// number, only names with that number remain, and among them the exact spelling is preferred.
std::vector<std::uint32_t> names_holding(const Generation& generation, const TypedName& typed);

}  // namespace citedex
