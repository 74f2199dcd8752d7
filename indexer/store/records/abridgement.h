// A stored record leaves out what the other tables of its segment have: the words of its title and abstract,
// and the names in its byline. Only a work with one entry is stored so.
#pragma once

#include <span>
#include <string>

#include "analysis/words/tokens.h"
#include "corpus/record/record.h"
#include "indexer/store/io/column.h"
#include "indexer/store/terms/text.h"

namespace citedex {

inline constexpr std::array abridged_fields = {std::pair(Field::Title, &Record::title),
                                               std::pair(Field::Abstract, &Record::abstract)};

/// `prose` with a control character in place of each token, which says how its word is written there.
std::string abridged(std::string_view prose, std::span<const Token> tokens);

/// The reverse, given the work's text and its segment's words. The prose lies in `buffer`.
std::string_view unabridged(std::string_view stored, Field field, Text text, const Strings& words,
                            std::string& buffer);

/// Empties what `label`, the person's packed NameLabel, can give back.
void abridge(Contributor& person, std::string_view label);
void unabridge(Contributor& person, std::string_view label);

}  // namespace citedex
