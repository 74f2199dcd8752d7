#include "corpus/comparison/printed/titles.h"

#include <algorithm>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

constexpr std::size_t max_titles = 20;

/// Scores a stretch as a title. Titles have few initials or numbers, and a full stop on both sides.
int title_likelihood(const PrintedText& text, Stretch stretch) {
  const auto& words = text.words();
  int points = 0;
  for (std::size_t i = stretch.first; i < stretch.last; ++i) {
    const std::string& word = words[i].word;
    const bool is_initial = word.size() == 1 && is_lower(word.front()) && word != "a";
    points += is_initial || is_digit(word.front()) ? -2 : 1;
    if (i > stretch.first && words[i].before != Break::None) points -= words[i].before == Break::Stop ? 7 : 2;
  }
  constexpr int enough_words = 4;
  const bool ends_at_stop = stretch.last == words.size() || words[stretch.last].before == Break::Stop;
  return std::min(points, enough_words) + (words[stretch.first].before == Break::Stop ? 3 : 0) +
         (ends_at_stop ? 3 : 0);
}

}  // namespace

std::vector<std::string> possible_titles(const PrintedText& text) {
  constexpr std::size_t max_parts = 6;
  const auto parts = text.parts({0, text.words().size()}, Break::Pause);
  std::vector<std::pair<int, Stretch>> ranked;
  for (std::size_t first = 0; first < parts.size(); ++first) {
    for (std::size_t last = first; last < std::min(parts.size(), first + max_parts); ++last) {
      const Stretch stretch{parts[first].first, parts[last].last};
      const std::string_view printed = text.text_of(stretch);
      if (printed.size() > 3 && !is_number(printed))
        ranked.emplace_back(title_likelihood(text, stretch), stretch);
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, Stretch>::first);
  ranked.resize(std::min(ranked.size(), max_titles));
  std::vector<std::string> titles;
  titles.reserve(ranked.size());
  for (const auto& entry : ranked) titles.emplace_back(text.text_of(entry.second));
  return titles;
}

}  // namespace citedex
