#include "corpus/readers/pdf/page_kinds.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

/// The folded text, with a space at each end so that whole words can be searched for.
std::string wording_of(std::span<const PdfLine> lines) {
  return ' ' + folded(join(lines, " ", &PdfLine::text)) + ' ';
}

}  // namespace

bool is_article_type(std::string_view text) {
  return std::ranges::all_of(words_of(text),
                             [](const std::string& word) { return is_keyword(word, cue::rubric); });
}

bool may_be_front_matter(std::span<const PdfLine> page) {
  constexpr std::size_t most_words = 400;
  std::size_t words = 0;
  for (const PdfLine& line : page) words += line.words.size();
  return words <= most_words && std::ranges::none_of(page, [](const PdfLine& line) {
           return spells_keyword(folded(line.text, ""), cue::opening_heading);
         });
}

bool has_terms_of_use(std::span<const PdfLine> page) {
  return contains_keyword(wording_of(page), cue::terms_of_use);
}

std::string_view thesis_type(std::span<const PdfLine> page, std::span<const PdfLine> title) {
  constexpr std::ptrdiff_t most_words = 250;
  // Ignore a long title, which may be about theses. A short one may itself be "Doctoral Thesis".
  const bool has_own_title = std::ranges::count(wording_of(title), ' ') > 4;
  const std::string words =
      has_own_title ? wording_of({page.begin(), title.begin()}) + wording_of({title.end(), page.end()})
                    : wording_of(page);
  const bool is_thesis = contains_keyword(words, cue::thesis);
  const bool only_mentions_one =
      contains_any(words, {" part of the first author", " part of the author", " part of his ",
                           " part of her ", " is based on ", " keywords ", " key words "});
  if (!is_thesis || only_mentions_one || std::ranges::count(words, ' ') > most_words ||
      !may_be_front_matter(page))
    return "";
  return contains_keyword(words, cue::lower_degree) && !contains_keyword(words, cue::doctorate)
             ? "mastersthesis"
             : "phdthesis";
}

}  // namespace citedex
