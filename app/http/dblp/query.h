// dblp's query language.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace citedex::dblp {

inline constexpr std::size_t max_terms = 100;

struct DblpTerm {
  std::string facet;      ///< "author", "toc" and so on; empty for a word.
  std::string text;       ///< A facet's value, or a word: folded, and with spaces between its parts.
  bool is_whole = false;  ///< A word ended in "$", or a value in ":".
};

using Choice = std::vector<DblpTerm>;  ///< One must match.
using Choices = std::vector<Choice>;   ///< All must match.

/// Throws UsageError only for a query that is too long.
Choices parse(std::string_view query);

/// The query as dblp's replies echo it: "gpu* sched*|plac* year:2023:".
std::string to_string(const Choices& choices);

}  // namespace citedex::dblp
