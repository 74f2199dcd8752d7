// Corrects the LaTeX of a field in place, so that its braces, accents and commands stay.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "corpus/record/record.h"

namespace citedex {

/// Edits `latex` to have the words of `wanted`, which is also LaTeX. Only the words that differ are changed.
std::string mend_words(std::string_view latex, std::string_view wanted);

/// Edits the author or editor field `latex` to have the names of `people`, who belong to `work`. A correct
/// name stays as written, and a list that ends in "and others" keeps its length.
std::string mend_names(std::string_view latex, std::span<const Contributor> people, const Record& work);

}  // namespace citedex
