// Words that count in a work's favour, but that a match need not hold.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/words/tokens.h"
#include "indexer/store/generation.h"
#include "search/query/query.h"

namespace citedex {

/// The stop words and question words in a query's text. Empty if the text has no other words, or uses AND.
std::vector<Token> optional_words(const Generation& generation, std::string_view text);

/// Makes optional each plain word of `query` that is one of `words`, provided that a required word remains
/// beside it.
void make_optional(Query& query, std::span<const Token> words);

}  // namespace citedex
