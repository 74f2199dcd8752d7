// Corrects the LaTeX of a field in place, so that its braces, accents and commands stay.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "corpus/record/record.h"

namespace citedex {

/// `latex` with the words of `wanted`, which is LaTeX too. Only the words that differ are touched.
std::string mend_words(std::string_view latex, std::string_view wanted);

/// The author or editor field `latex` with the names of `people`, who are those of `work`. A name that is
/// right stays as it is written, and a list that ends in "and others" keeps its length.
std::string mend_names(std::string_view latex, std::span<const Contributor> people, const Record& work);

}  // namespace citedex
