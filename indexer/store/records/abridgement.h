// A stored record leaves out what other tables of its segment hold: the words of its title and abstract, and
// the names in its byline. Only works with a single entry are abridged.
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

/// Replaces each token of `prose` by a control character that records the word's capitalisation.
std::string abridged(std::string_view prose, std::span<const Token> tokens);

/// Undoes abridged(), given the work's text and its segment's words. The result points into `buffer`.
std::string_view unabridged(std::string_view stored, Field field, Text text, const Strings& words,
                            std::string& buffer);

/// Clears the fields of `person` that unabridge() can restore from `label`, the packed NameLabel.
void abridge(Contributor& person, std::string_view label);
void unabridge(Contributor& person, std::string_view label);

}  // namespace citedex
