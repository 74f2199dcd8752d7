// Parses the syntax of a .bib file into entries and fields, with their positions. Does not interpret LaTeX.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/input/input.h"

namespace citedex {

/// This limit is far above the longest real entries, which list thousands of authors.
inline constexpr std::size_t max_bibtex_entry_bytes = std::size_t{4} << 20;

/// The bytes from `begin` up to `end` of the text that Input gives.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// One of the pieces that # joins.
struct BibtexPiece {
  std::string text;      ///< Without its braces or quotes.
  bool is_bare = false;  ///< Not in braces or quotes: a number or a @string name.
};

struct BibtexField {
  std::string name;  ///< In lower case.
  std::vector<BibtexPiece> pieces;
  std::size_t begin = 0;  ///< Where the name starts.
  ByteRange value;        ///< All the pieces, with their braces or quotes.
};

struct BibtexEntry {
  std::string type;  ///< In lower case. The fields of a "string" define macros.
  std::string key;
  std::vector<BibtexField> fields;
  ByteRange range;  ///< From the @ to the closing brace, which it includes. Empty for a broken entry.
  std::size_t line = 0;
  std::string fault;  ///< Why the entry is broken, or "".
  /// The first field whose braces do not match, and whose value was taken to end with its line; or "".
  std::string mended_field;
};

/// Calls `take` for every entry and @string in order, including broken ones, and skips comments.
/// `take_preamble` gets each @preamble as written. Throws Error if the input ends inside its last entry.
void parse_bibtex(Input& input, const std::function<void(const BibtexEntry&)>& take,
                  const std::function<void(std::string_view)>& take_preamble = {});

}  // namespace citedex
