// Groups the words on a PDF's pages into lines in reading order.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "corpus/readers/pdf/words.h"

namespace citedex {

struct PdfLine {
  std::string text;
  std::vector<PdfWord> words;
  float left = 0;
  float right = 0;
  float top = 0;
  float bottom = 0;
  float size = 0;
  bool is_bold = false;
  std::size_t page = 0;       ///< From 1.
  std::size_t column = 0;     ///< Counted through the whole document.
  bool is_furniture = false;  ///< A running head or foot, or a page number.
};

/// Returns the lines column by column, without a review copy's line numbers and without rotated text.
std::vector<PdfLine> lay_out(const std::vector<PdfPage>& pages);

bool has_space_between(const PdfWord& word, const PdfWord& next);

/// The median of `values`, or 0 if there are none.
float median_of(std::vector<float> values);

}  // namespace citedex
