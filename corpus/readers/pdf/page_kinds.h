// Classifies a PDF's first pages by their wording.
#pragma once

#include <span>
#include <string_view>

#include "corpus/readers/pdf/layout.h"

namespace citedex {

/// Whether `text` is an article type, such as "Review" or "Original Research Article".
bool is_article_type(std::string_view text);

/// Whether the page has too little text to begin a paper, and neither an abstract nor an introduction.
bool may_be_front_matter(std::span<const PdfLine> page);

/// Whether the page has the terms of use that a repository's or a publisher's cover sheet prints.
bool has_terms_of_use(std::span<const PdfLine> page);

/// Returns "phdthesis" or "mastersthesis" for a thesis's title page, and otherwise "". Words in `title` do
/// not count.
std::string_view thesis_type(std::span<const PdfLine> page, std::span<const PdfLine> title = {});

}  // namespace citedex
