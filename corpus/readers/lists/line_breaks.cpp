#include "corpus/readers/lists/line_breaks.h"

#include <algorithm>
#include <array>
#include <limits>

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/readers/lists/line_edges.h"

namespace citedex {
namespace {

using Lines = std::span<const TextLine>;
/// For each line, the evidence that a reference starts there, on the scale of break_evidence().
using Scores = std::vector<int>;
using Starts = std::vector<bool>;

/// Which parts of a complete reference a run of lines has.
struct Parts {
  std::size_t length = 0;  ///< In bytes, without links.
  int sentences = 0;
  bool has_date = false;
  bool has_link = false;
  bool is_names = true;       ///< Has only capitalised words, and perhaps a year.
  bool ends_in_date = false;  ///< Ends like an author-year byline: "(2020)." or ". 2020."

  void prepend(const Parts& other) {
    length += other.length;
    sentences += other.sentences;
    has_date |= other.has_date;
    has_link |= other.has_link;
    is_names &= other.is_names;
  }
};

bool is_byline_date(std::string_view before, std::string_view word) {
  return word.size() < 9 && has_year(word) && !word.ends_with(',') &&
         (word.starts_with('(') || (word.ends_with('.') && (before.empty() || before.ends_with('.'))));
}

Parts parts_of(std::string_view line) {
  Parts parts;
  std::string_view before;
  for (const std::string_view word : split(line, " \t")) {
    parts.ends_in_date = is_byline_date(before, word);
    before = word;
    if (is_link(word)) {
      parts.has_link = true;
      parts.is_names = false;
      continue;
    }
    parts.length += word.size() + 1;
    parts.has_date |= has_year(word) || contains(word, "n.d.");
    parts.sentences += contains_any(word, {".", ":", "?", "“", "”", "\"", "。", "．", "«"}) ? 1 : 0;
    parts.is_names &= parts.ends_in_date || is_name_word(word);
  }
  return parts;
}

int cost_of(const Parts& piece) {
  constexpr std::size_t shortest = 30;
  int cost = piece.has_date ? 0 : piece.has_link ? 7 : 9;
  if (piece.length < shortest) cost += piece.has_link ? 4 : 10;
  if (piece.sentences < 2) cost += 6;
  if (piece.is_names && piece.ends_in_date) cost += 12;
  return cost;
}

/// Whether the lines begin with names and their date, which a title follows.
bool opens_with_dated_byline(Lines lines) {
  constexpr std::size_t most_lines = 6;
  std::string_view before;
  for (const TextLine& line : lines.first(std::min(lines.size(), most_lines))) {
    for (const std::string_view word : split(line.text, " \t")) {
      if (!before.empty() && is_byline_date(before, word)) return true;
      if (!is_name_word(word)) return false;
      // A full stop after a whole word closes the names.
      if (before.size() > 4 && before.ends_with('.') && is_lower(before[before.size() - 2])) return false;
      before = word;
    }
  }
  return false;
}

/// Adds evidence after a short line, one on which the next word would have fitted. Lines that end in
/// mid-sentence give the full width.
void weigh_lengths(Lines lines, Scores& scores) {
  std::vector<std::size_t> widths;
  for (const TextLine& line : lines) {
    if (!may_end_reference(line.text)) widths.push_back(width_of(line.text));
  }
  if (widths.empty()) {
    for (const TextLine& line : lines) widths.push_back(width_of(line.text));
  }
  std::ranges::sort(widths);
  // Letters differ in width, so a full line may have fewer characters than the median.
  const std::size_t full = widths[widths.size() / 2] * 88 / 100;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view text = lines[i].text;
    if (width_of(lines[i - 1].text) + width_of(text.substr(0, text.find(' '))) < full) scores[i] += 5;
  }
}

/// Applies a layout feature, such as an indent or a blank line, if the list uses it often and the words
/// mostly agree with it. Returns whether it was applied.
bool weigh_mark(const std::vector<bool>& is_marked, int for_marked, int for_others, Scores& scores) {
  constexpr std::size_t most_lines_apart = 8;
  std::size_t marked = 0;
  std::size_t agreed = 0;
  for (std::size_t i = 1; i < scores.size(); ++i) {
    marked += is_marked[i] ? 1 : 0;
    agreed += is_marked[i] && scores[i] > -4 ? 1 : 0;
  }
  if ((marked + 1) * most_lines_apart < scores.size() || 3 * agreed <= 2 * marked) return false;
  for (std::size_t i = 1; i < scores.size(); ++i) scores[i] += is_marked[i] ? for_marked : for_others;
  return true;
}

void weigh_layout(Lines lines, Scores& scores) {
  constexpr int decisive = 24;
  // Margins differ between pages, so a line's indent is judged against the nearest line with a different one.
  std::vector<int> sides(lines.size());
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].starts_page) continue;
    const std::size_t before = lines[i - 1].indent;
    const bool is_level = lines[i].indent == before;
    sides[i] = is_level ? sides[i - 1] : lines[i].indent > before ? 1 : -1;
    for (std::size_t k = i; !is_level && k-- > 0 && sides[k] == 0;) {
      sides[k] = -sides[i];
      if (lines[k].starts_page) break;
    }
  }
  std::vector<bool> marks(lines.size());
  // A reference's first line may be either outdented (a hanging indent) or indented.
  for (const int side : {-1, 1}) {
    for (std::size_t i = 0; i < lines.size(); ++i) marks[i] = sides[i] == side;
    if (4 * std::ranges::count(sides, 0) < std::ssize(sides) && weigh_mark(marks, decisive / 2, -6, scores))
      break;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) marks[i] = lines[i].follows_blank;
  weigh_mark(marks, decisive, -2, scores);
}

/// The first word, and the last word of the first name. A list is sorted by one of them.
std::array<std::string, 2> sort_keys(std::string_view line) {
  const auto words = split(line.substr(0, 100), " \t");
  std::size_t last = 0;
  const auto ends_name = [&](std::string_view word) {
    return word.ends_with(',') ||
           (word.ends_with('.') && word.size() > 3 && !is_upper(word[word.size() - 2]));
  };
  while (last + 1 < words.size() && !ends_name(words[last]) && !is_keyword(words[last + 1], cue::conjunction))
    ++last;
  return {folded(words.front(), ""), folded(words[last], "")};
}

/// The length of the longest sorted subsequence of starts. Each start may sort by its key of this `kind` or,
/// like an organisation, by its first word.
std::size_t count_in_order(const std::vector<std::array<std::string, 2>>& keys,
                           const std::vector<std::size_t>& places, std::size_t kind) {
  std::vector<std::string_view> lowest_ends;  // For each length, the lowest end of a sorted subsequence.
  const auto add = [&](std::string_view key) {
    const auto end = std::ranges::upper_bound(lowest_ends, key);
    if (end == lowest_ends.end()) return lowest_ends.push_back(key);
    *end = key;
  };
  for (const std::size_t place : places) {
    const auto [low, high] = std::minmax(keys[place][0], keys[place][kind]);
    add(high);
    if (low != high) add(low);
  }
  return lowest_ends.size();
}

/// If a first split shows that the list is sorted, favours the lines that sort between the starts around
/// them.
void weigh_order(Lines lines, const Starts& starts, Scores& scores) {
  constexpr std::size_t fewest = 6;
  std::vector<std::array<std::string, 2>> keys;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    keys.push_back(sort_keys(lines[i].text));
    if (starts[i]) places.push_back(i);
  }
  const std::array rising{count_in_order(keys, places, 0), count_in_order(keys, places, 1)};
  const std::size_t kind = rising[0] >= rising[1] ? 0 : 1;
  if (places.size() < fewest || 6 * rising[kind] < 5 * places.size()) return;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string& low = keys[*std::prev(std::ranges::lower_bound(places, i))][kind];
    const auto next = std::ranges::upper_bound(places, i);
    if (next == places.end() || keys[*next][kind] < low) continue;
    const auto fits = [&](const std::string& key) { return low <= key && key <= keys[*next][kind]; };
    scores[i] += fits(keys[i][kind]) || fits(keys[i][0]) ? 4 : -2;
  }
}

Starts best_split(const std::vector<Parts>& parts, const Scores& scores) {
  constexpr std::size_t most_lines = 100;
  // Dynamic programming: for the first n lines, the best total and the line at which the last reference
  // begins.
  std::vector<long> sums(parts.size() + 1, std::numeric_limits<long>::min());
  std::vector<std::size_t> begins(parts.size() + 1);
  sums[0] = 0;
  for (std::size_t end = 1; end <= parts.size(); ++end) {
    Parts piece{.ends_in_date = parts[end - 1].ends_in_date};
    for (std::size_t begin = end; begin-- > end - std::min(end, most_lines);) {
      piece.prepend(parts[begin]);
      const long sum = sums[begin] + scores[begin] - cost_of(piece);
      if (sum < sums[end]) continue;
      sums[end] = sum;
      begins[end] = begin;
    }
  }
  Starts starts(parts.size());
  for (std::size_t end = parts.size(); end > 0; end = begins[end]) starts[begins[end]] = true;
  return starts;
}

}  // namespace

std::vector<bool> starts_by_evidence(std::span<const TextLine> lines) {
  std::vector<Parts> parts;
  for (const TextLine& line : lines) parts.push_back(parts_of(line.text));
  // Lists of titles, of identifiers or of unwrapped references have one item a line.
  const auto whole = std::ranges::count_if(lines, could_stand_alone, &TextLine::text);
  if (std::ranges::none_of(parts, &Parts::has_date) || 3 * whole > 2 * std::ssize(lines)) {
    Starts starts(lines.size(), true);
    for (std::size_t i = 1; i < lines.size() && whole > 0; ++i)
      starts[i] = !(ends_mid_sentence(lines[i - 1].text) && starts_lower_case(lines[i].text));
    return starts;
  }
  Scores scores(lines.size());
  for (std::size_t i = 1; i < lines.size(); ++i) {
    scores[i] = break_evidence(lines[i - 1].text, lines[i].text);
    if (may_end_reference(lines[i - 1].text) && opens_with_dated_byline(lines.subspan(i))) scores[i] += 4;
  }
  weigh_lengths(lines, scores);
  weigh_layout(lines, scores);
  weigh_order(lines, best_split(parts, scores), scores);
  return best_split(parts, scores);
}

}  // namespace citedex
