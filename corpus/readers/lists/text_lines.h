#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace citedex {

struct TextLine {
  std::size_t number = 0;
  std::string text;
  std::size_t indent = 0;
  bool follows_blank = false;
  bool starts_page = false;  ///< The line starts a page or a column.
};

/// The lines that are neither blank nor comments.
std::vector<TextLine> lines_of(std::string_view text);

/// Removes what a page prints around a list: line numbers, page numbers, running heads, the heading and the
/// text above it.
void remove_page_furniture(std::vector<TextLine>& lines);

/// Whether the line is a heading such as "7 REFERENCES" or "VII. Works Cited:". A PDF may render small
/// capitals as "R EFERENCES".
bool is_list_heading(std::string_view line);

/// The width in characters.
std::size_t width_of(std::string_view text);

bool has_year(std::string_view text);

}  // namespace citedex
