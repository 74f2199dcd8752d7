#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/reply.h"

namespace citedex {

struct Snippet {
  std::size_t page = 0;  ///< From 1, as a viewer counts in the PDF that has it.
  std::string text;
};

/// Up to three places in a full text where sought words follow each other as in the query, so that a phrase
/// is shown whole. Failing that, those where the most stand closest together.
std::vector<Snippet> find_snippets(std::string_view text, std::span<const SoughtWord> sought);

}  // namespace citedex
