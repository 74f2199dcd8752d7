#include "corpus/readers/lists/line_joiner.h"

#include <algorithm>

#include "analysis/text/ascii.h"
#include "corpus/readers/lists/line_edges.h"

namespace citedex {
namespace {

constexpr std::string_view word_breaks = " \f.,;:()[]\"/?!";

}  // namespace

void LineJoiner::learn_words(std::string_view line, bool starts_with_rest) {
  const auto words = split(line, word_breaks);
  for (std::size_t i = starts_with_rest ? 1 : 0; i < words.size(); ++i) words_.insert(lower_ascii(words[i]));
}

bool LineJoiner::is_one_word(const std::string& stem, const std::string& tail) const {
  if (words_.contains(stem + tail)) return true;
  // Typesetters break a compound at its own hyphens.
  if (words_.contains(stem + '-' + tail) || contains(stem + tail, "-")) return false;
  if (std::min(stem.size(), tail.size()) > 3 && words_.contains(stem) && words_.contains(tail)) return false;
  // A reference list has too small a vocabulary to show its compounds, so common ones are listed here.
  return !(tail.size() > 3 && is_one_of_words(stem, " self low large real well fine ")) &&
         !is_one_of_words(tail, " based aware driven free oriented scale level specific grained ");
}

void LineJoiner::append(std::string& text, std::string_view line) const {
  if (text.empty() || text.ends_with('\f')) return void(text += line);
  const std::string_view start = std::string_view(text).substr(text.find_last_of(" \f") + 1);
  const bool is_after_letter =
      start.size() > 2 && (is_alpha(start[start.size() - 2]) || !is_ascii(start.substr(start.size() - 2)));
  if (start.ends_with('-') && is_after_letter && starts_lower_case(line) && !contains(start, "/") &&
      !start.starts_with("www.")) {
    const std::string head = lower_ascii(split(start, word_breaks).back());
    if (is_one_word(head.substr(0, head.size() - 1),
                    lower_ascii(line.substr(0, line.find_first_of(word_breaks)))))
      text.pop_back();
  } else if (!start.ends_with('-') && !start.ends_with("–") && !continues_link(start, line)) {
    text += ' ';
  }
  text += line;
}

}  // namespace citedex
