#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/reply.h"

namespace citedex {

struct Snippet {
  std::size_t page = 0;  ///< The page's position in its PDF, from 1.
  std::string text;
};

/// Up to three passages of a full text in which sought words follow each other as in the query, so that a
/// phrase is shown whole. Failing that, the passages with the most sought words close together.
std::vector<Snippet> find_snippets(std::string_view text, std::span<const SoughtWord> sought);

}  // namespace citedex
