#include "corpus/readers/pdf/layout.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>

#include "analysis/text/accents.h"
#include "analysis/text/ascii.h"
#include "corpus/readers/pdf/reading_order.h"

namespace citedex {
namespace {

using Words = std::vector<PdfWord>;

template <typename A, typename B>
bool are_level(const A& a, const B& b) {
  const float overlap = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
  return overlap > 0.45F * std::min(a.bottom - a.top, b.bottom - b.top);
}

// Removes margin line numbers. They rise on consecutive lines, whereas reference labels have text lines
// between them.
void remove_line_numbers(Words& words) {
  constexpr std::size_t least_numbers = 5;
  constexpr float band = 12;
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].text.size() <= 5 && is_number(words[i].text)) numbers.push_back(i);
  }
  std::ranges::stable_sort(numbers, {}, [&](std::size_t i) { return words[i].top; });
  std::vector<bool> is_line_number(words.size());
  std::vector<std::vector<std::size_t>> runs;
  std::multimap<int, std::size_t> awaiting;
  for (const std::size_t i : numbers) {
    const int value = parse_integer(words[i].text).value_or(0);
    auto [run, end] = awaiting.equal_range(value);
    while (run != end && std::abs(words[runs[run->second].back()].right - words[i].right) > band) ++run;
    const std::size_t place = run == end ? runs.size() : run->second;
    run == end ? void(runs.emplace_back()) : void(awaiting.erase(run));
    runs[place].push_back(i);
    awaiting.emplace(value + 1, place);
  }
  std::vector<float> sizes;
  for (const PdfWord& word : words) sizes.push_back(word.size);
  const float usual_size = median_of(std::move(sizes));
  for (const auto& run : runs) {
    std::vector<float> steps;
    for (std::size_t i = 1; i < run.size(); ++i) steps.push_back(words[run[i]].top - words[run[i - 1]].top);
    const bool is_small = words[run.front()].size < 0.8F * usual_size;
    if (run.size() < least_numbers || median_of(steps) > (is_small ? 3 : 1.9F) * usual_size) continue;
    for (const std::size_t i : run) is_line_number[i] = true;
  }
  // Numbers on every fifth line do not form a run, but they are small and lie outside the text block.
  float left = std::numeric_limits<float>::max();
  float right = 0;
  for (const PdfWord& word : words) {
    if (!is_number(word.text))
      std::tie(left, right) = std::pair(std::min(left, word.left), std::max(right, word.right));
  }
  for (const std::size_t i : numbers) {
    const bool is_outside = std::max(left - words[i].right, words[i].left - right) > usual_size / 2;
    if (is_outside && words[i].size < 0.8F * usual_size) is_line_number[i] = true;
  }
  std::size_t place = 0;
  std::erase_if(words, [&](const PdfWord&) -> bool { return is_line_number[place++]; });
}

void add_word(PdfLine& line, PdfWord word) {
  if (line.words.empty())
    std::tie(line.left, line.right, line.top, line.bottom) =
        std::tie(word.left, word.right, word.top, word.bottom);
  line.left = std::min(line.left, word.left);
  line.right = std::max(line.right, word.right);
  // A sub- or superscript or a large symbol does not change the line's position.
  if (word.text.size() > 2 && word.size > line.size)
    std::tie(line.top, line.bottom, line.size) = std::tie(word.top, word.bottom, word.size);
  line.words.push_back(std::move(word));
}

/// Groups words into runs with no wide gap. A gutter may be as narrow as a loose line's spaces, so the limit
/// is lower near the page's centre.
std::vector<PdfLine> fragments_of(Words words, float width) {
  const auto is_close = [&](const PdfWord& last, const PdfWord& word) {
    const bool is_central = word.left > 0.3F * width && last.right < 0.7F * width;
    return word.left - last.right < (last.has_space_after && !is_central ? 3 : 0.8F) * word.size;
  };
  std::vector<PdfLine> fragments;
  for (PdfWord& word : words) {
    const PdfWord* last = fragments.empty() ? nullptr : &fragments.back().words.back();
    const bool goes_on = last != nullptr && are_level(fragments.back(), word) && word.left > last->left - 1 &&
                         is_close(*last, word);
    add_word(goes_on ? fragments.back() : fragments.emplace_back(), std::move(word));
  }
  return fragments;
}

/// A vertical line through a page, with counts of the fragments that cross it and of the long ones on each
/// side.
struct PageCut {
  float x = 0;
  std::size_t crossing = 0;
  std::size_t long_left = 0;
  std::size_t long_right = 0;
};

/// The candidate gutter near `percent` of the width that the fewest fragments cross.
std::optional<PageCut> gutter_near(int percent, const std::vector<PdfLine>& fragments, float width,
                                   float long_line) {
  constexpr int reach = 8;
  std::optional<PageCut> best;
  for (int place = percent - reach; place <= percent + reach; ++place) {
    PageCut cut{.x = width * static_cast<float>(place) / 100};
    for (const PdfLine& fragment : fragments) {
      const bool is_long = fragment.right - fragment.left > long_line;
      cut.crossing += fragment.left < cut.x && fragment.right > cut.x ? 1 : 0;
      cut.long_left += is_long && fragment.right <= cut.x ? 1 : 0;
      cut.long_right += is_long && fragment.left >= cut.x ? 1 : 0;
    }
    if ((!best || cut.crossing < best->crossing) && (cut.long_right > 1 || cut.crossing <= 2) &&
        cut.long_left + cut.long_right > cut.crossing / 4)
      best = cut;
  }
  return best;
}

/// Three columns are rare, and a table may look like them, so they need more proof than two.
std::vector<float> gutters_of(const std::vector<PdfLine>& fragments, float width) {
  const auto first = gutter_near(37, fragments, width, width / 7);
  const auto second = gutter_near(63, fragments, width, width / 7);
  if (first && second) {
    const auto central = std::ranges::count_if(fragments, [&](const PdfLine& one) {
      return one.left >= first->x && one.left < 0.45F * width && one.right > 0.55F * width &&
             one.right <= second->x;
    });
    const std::size_t proof = 1 + std::max(first->crossing, second->crossing) / 2;
    if (std::min(first->long_left, static_cast<std::size_t>(central)) > proof) return {first->x, second->x};
  }
  const auto middle = gutter_near(50, fragments, width, width / 4);
  return middle ? std::vector{middle->x} : std::vector<float>{};
}

void finish_line(PdfLine& line) {
  std::ranges::stable_sort(line.words, {}, &PdfWord::left);
  std::vector<float> sizes;
  std::ptrdiff_t boldness = 0;
  const PdfWord* last = nullptr;
  for (const PdfWord& word : line.words) {
    if (last != nullptr && has_space_between(*last, word)) line.text += ' ';
    line.text += word.text;
    sizes.push_back(word.size);
    boldness += (word.is_bold ? 1 : -4) * std::ssize(word.text);
    last = &word;
  }
  line.text = in_reading_order(with_accents_attached(trim(line.text)));
  // The upper quartile is the line's font size: small capitals and scripts are smaller, and few words are
  // larger.
  std::ranges::sort(sizes, std::greater());
  line.size = sizes[sizes.size() / 4];
  line.is_bold = boldness > 0;
}

/// Fragments that are side by side in a column become one line.
void add_column(std::vector<PdfLine> fragments, std::size_t page, std::vector<PdfLine>& lines) {
  const std::size_t first = lines.size();
  const std::size_t column = lines.empty() ? 0 : lines.back().column + 1;
  for (PdfLine& fragment : fragments) {
    if (lines.size() == first || !are_level(lines.back(), fragment))
      lines.push_back({.page = page, .column = column});
    for (PdfWord& word : fragment.words) add_word(lines.back(), std::move(word));
  }
  std::ranges::for_each(std::span(lines).subspan(first), finish_line);
}

using Sides = std::array<std::vector<PdfLine>, 2>;

/// Removes from the ends of the columns the fragments that belong with the full-width line `across`: those
/// level with it, and a heading above it.
std::vector<PdfLine> take_adjacent(const PdfLine& across, Sides& sides) {
  const std::vector<PdfLine>& right = sides.back();
  const auto is_heading = [&](const PdfLine& line) {
    return line.words.back().is_bold && !right.empty() && line.top > right.back().bottom;
  };
  std::vector<PdfLine> adjacent;
  for (auto& side : sides) {
    for (; !side.empty() && (are_level(side.back(), across) || is_heading(side.back())); side.pop_back())
      adjacent.push_back(std::move(side.back()));
  }
  std::ranges::stable_sort(adjacent, {}, &PdfLine::top);
  return adjacent;
}

/// Whether the fragment spans the gutter. A URL may stick far out of its column, and an overfull line a
/// little.
bool runs_across(const PdfLine& fragment, float gutter, const Sides& sides) {
  const std::vector<PdfLine>& right = sides.back();
  const bool has_neighbour = !right.empty() && fragment.top - right.back().bottom < 0.5F * fragment.size;
  const float leeway = contains(fragment.words.back().text, "/") ? 0.6F : has_neighbour ? 0.15F : 0;
  return fragment.left < gutter && fragment.right - gutter > leeway * (gutter - fragment.left);
}

// A full-width line, such as a caption, splits the page: the columns above it are read before those below.
void add_columns(std::vector<PdfLine> fragments, std::span<const float> gutters, std::size_t page,
                 std::vector<PdfLine>& lines) {
  if (gutters.empty()) return add_column(std::move(fragments), page, lines);
  const float gutter = gutters.front();
  std::vector<PdfLine> across;
  Sides sides;
  const auto is_in_columns = [&] { return !sides.front().empty() || !sides.back().empty(); };
  const auto end_band = [&] {
    add_column(std::exchange(across, {}), page, lines);
    add_column(std::exchange(sides.front(), {}), page, lines);
    add_columns(std::exchange(sides.back(), {}), gutters.subspan(1), page, lines);
  };
  for (PdfLine& fragment : fragments) {
    const bool crosses = runs_across(fragment, gutter, sides);
    const bool is_beside = !across.empty() && !is_in_columns() && are_level(across.back(), fragment);
    if (crosses && is_in_columns()) {
      std::vector<PdfLine> adjacent = take_adjacent(fragment, sides);
      if (is_in_columns()) end_band();
      std::ranges::move(adjacent, std::back_inserter(across));
    }
    (crosses || is_beside ? across : sides.at(fragment.left < gutter ? 0 : 1)).push_back(std::move(fragment));
  }
  end_band();
}

void add_page(const PdfPage& page, std::size_t number, std::vector<PdfLine>& lines) {
  Words words = page.words;
  std::erase_if(words, [](const PdfWord& word) { return word.is_rotated; });
  remove_line_numbers(words);
  std::vector<PdfLine> fragments = fragments_of(std::move(words), page.width);
  std::ranges::stable_sort(fragments, {}, [](const PdfLine& one) { return one.top + one.bottom; });
  const std::vector<float> gutters = gutters_of(fragments, page.width);
  add_columns(std::move(fragments), gutters, number, lines);
}

/// The leading `rows`, which are sorted from a page's top or bottom edge, that a gap separates from the rest.
std::span<PdfLine*> rows_set_off(std::span<PdfLine*> rows) {
  constexpr std::size_t most_lines = 6;
  std::size_t count = 0;
  for (std::size_t i = 1; i < rows.size() && i <= most_lines; ++i) {
    const float gap = std::max(rows[i]->top - rows[i - 1]->bottom, rows[i - 1]->top - rows[i]->bottom);
    if (std::abs(rows[i - 1]->top - rows.front()->top) > 4 * rows[i - 1]->size) break;
    if (gap > std::max(rows[i]->size, rows[i - 1]->size)) count = i;
  }
  return rows.first(rows.size() == 1 ? 1 : count);
}

void mark_furniture(std::vector<PdfLine>& lines) {
  constexpr float drift = 3;
  std::map<std::size_t, std::vector<PdfLine*>> pages;
  std::vector<float> sizes;
  for (PdfLine& line : lines) {
    pages[line.page].push_back(&line);
    sizes.push_back(line.size);
  }
  // Chapter headings also recur in one position, but are larger than running heads.
  const float largest = 1.3F * median_of(std::move(sizes));
  std::map<std::string, std::vector<PdfLine*>> recurring;
  const auto consider = [&](std::span<PdfLine*> rows) {
    for (PdfLine* line : rows) {
      std::string letters = line->text;
      std::erase_if(letters, [](char c) { return !is_alpha(c); });
      if (letters.size() > 3 && line->size < largest) recurring[letters].push_back(line);
      line->is_furniture = letters.empty() && line->text.size() < 8 && !line->text.ends_with('.');
    }
  };
  for (auto& [number, rows] : pages) {
    std::ranges::stable_sort(rows, {}, &PdfLine::top);
    consider(rows_set_off(rows));
    std::ranges::reverse(rows);
    consider(rows_set_off(rows));
  }
  for (const auto& [letters, places] : recurring) {
    for (PdfLine* line : places) {
      const auto is_twin = [&](const PdfLine* other) {
        return other->page != line->page && std::abs(other->top - line->top) < drift;
      };
      line->is_furniture = std::ranges::any_of(places, is_twin);
    }
  }
}

}  // namespace

std::vector<PdfLine> lay_out(const std::vector<PdfPage>& pages) {
  std::vector<PdfLine> lines;
  for (std::size_t i = 0; i < pages.size(); ++i) add_page(pages[i], i + 1, lines);
  std::erase_if(lines, [](const PdfLine& line) { return line.text.empty(); });
  mark_furniture(lines);
  return lines;
}

bool has_space_between(const PdfWord& word, const PdfWord& next) {
  return (word.has_space_after && word.size == next.size) ||
         next.left - word.right > 0.13F * std::max(word.size, next.size);
}

float median_of(std::vector<float> values) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace citedex
