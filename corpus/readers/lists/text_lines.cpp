#include "corpus/readers/lists/text_lines.h"

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/input/input.h"
#include "corpus/readers/lists/line_edges.h"

namespace citedex {
namespace {

std::string_view leading_digits(std::string_view text) {
  return text.substr(0, text.find_first_not_of("0123456789"));
}

// Removes a review copy's line numbers, if nearly every line starts with the next number.
void remove_line_numbers(std::vector<TextLine>& lines) {
  constexpr int widest_step = 3;
  const auto number_of = [](const TextLine& line) {
    const auto digits = leading_digits(line.text);
    const bool stands_apart = digits.size() == line.text.size() || is_space(line.text[digits.size()]);
    return stands_apart ? parse_integer(digits).value_or(-1) : -1;
  };
  std::size_t steps = 0;
  int last = -1;
  for (const TextLine& line : lines) {
    const int number = number_of(line);
    steps += last >= 0 && number > last && number <= last + widest_step ? 1 : 0;
    if (number >= 0) last = number;
  }
  if (steps == 0 || 4 * steps < 3 * (lines.size() - 1)) return;
  for (TextLine& line : lines) {
    if (number_of(line) >= 0)
      line.text = std::string(trim(std::string_view(line.text).substr(leading_digits(line.text).size())));
    line.indent = 0;
  }
  std::erase_if(lines, [](const TextLine& line) { return line.text.empty(); });
}

// Whether the line is a page number: "12", "- 12 -", "Page 3 of 9". A reference's year or last page that is
// alone on its line ends in a full stop.
bool is_page_number(std::string_view line) {
  if (line.ends_with('.') || line.ends_with(')') || line.starts_with('[') || line.size() > 20) return false;
  const std::vector<std::string> words = words_of(line);
  if (words.size() == 1) return is_number(words[0]) && !has_year(line);
  return words.size() > 1 && words[0] == "page" && is_number(words[1]) &&
         (words.size() == 2 || words[2] == "of");
}

std::string_view without_page_number(std::string_view line) {
  constexpr std::string_view edge = "0123456789: \t";
  line.remove_prefix(std::min(line.find_first_not_of(edge), line.size()));
  return line.substr(0, line.find_last_not_of(edge) + 1);
}

/// Detects a running head that occurs only once, as in a two-page list. It is a page's first line, holds no
/// sentence, and has a page number or stands between two references.
bool is_single_running_head(const std::vector<TextLine>& lines, std::size_t at) {
  const std::string& text = lines[at].text;
  if (!lines[at].starts_page || at == 0 || at + 1 == lines.size() || ends_mid_sentence(text) ||
      contains_any(text, {"/", "(", "["}) || text.ends_with('.') || split(text, " ").size() < 3)
    return false;
  const auto number = last_word(text);
  const bool is_numbered = is_number(number) && number.size() < 4;
  if (contains(text, ". ") && !contains(text, "   ")) return false;
  if (is_numbered && std::ranges::none_of(without_page_number(text), is_digit) && !contains(text, ","))
    return !starts_lower_case(text) && split(text, " ").size() > 4;
  const std::string& before = lines[at - (at > 1 && is_page_number(lines[at - 1].text) ? 2 : 1)].text;
  const std::string& next = lines[at + 1].text;
  return (has_year(before) || is_link(last_word(before))) && may_end_reference(before) &&
         !starts_like_byline(text) && !starts_lower_case(text) &&
         (next.starts_with('[') || break_evidence(before, next) > 4);
}

/// Marks running heads and feet: text that recurs, each time at a page's edge or next to a line already
/// marked.
void mark_recurring(const std::vector<TextLine>& lines, std::vector<bool>& is_furniture) {
  constexpr std::size_t shortest = 8;
  std::map<std::string, std::vector<std::size_t>> at_edges;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_at_edge = lines[i].starts_page || (i > 0 && is_furniture[i - 1]) ||
                            (i + 1 < lines.size() && (is_furniture[i + 1] || lines[i + 1].starts_page));
    const auto text = is_at_edge && !is_furniture[i] ? without_page_number(lines[i].text) : "";
    if (text.size() >= shortest) at_edges[folded(text)].push_back(i);
  }
  for (const auto& [text, places] : at_edges) {
    for (const std::size_t place : places) is_furniture[place] = places.size() > 1;
  }
}

void remove_heads_and_feet(std::vector<TextLine>& lines) {
  constexpr int tallest_head = 2;
  std::vector<bool> is_furniture(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) is_furniture[i] = is_page_number(lines[i].text);
  for (int round = 0; round < tallest_head; ++round) mark_recurring(lines, is_furniture);
  for (std::size_t i = 0; i < lines.size(); ++i)
    is_furniture[i] = is_furniture[i] || is_single_running_head(lines, i);
  std::vector<TextLine> kept;
  bool follows_furniture = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    // Blank lines around a page break do not separate references.
    if (std::exchange(follows_furniture, is_furniture[i]) || lines[i].starts_page)
      lines[i].follows_blank = false;
    if (is_furniture[i] && lines[i].starts_page && i + 1 < lines.size()) lines[i + 1].starts_page = true;
    if (!is_furniture[i]) kept.push_back(std::move(lines[i]));
  }
  lines = std::move(kept);
}

}  // namespace

bool is_list_heading(std::string_view line) {
  constexpr std::size_t longest = 40;
  if (line.size() > longest || is_lower(line.front()) || line.ends_with(',')) return false;
  const auto names = [](std::string_view text) {
    return spells_keyword(folded(text, ""), cue::list_heading);
  };
  const auto label = line.substr(0, line.find(' '));
  return !line.ends_with('.') && (names(line) || (label.find_first_not_of("0123456789IVXABCDEF.") == npos &&
                                                  names(after(line, " "))));
}

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

bool has_year(std::string_view text) {
  return !find_four_digits(text, [](std::string_view year) {
            return year.starts_with("19") || year.starts_with("20");
          }).empty();
}

std::vector<TextLine> lines_of(std::string_view text) {
  Input input = input_of("", text);
  std::vector<TextLine> lines;
  bool follows_blank = false;
  bool starts_page = false;
  for (std::string_view line; input.read_line(line);) {
    starts_page |= take_prefix(line, "\f");
    const auto content = trim(line);
    if (content.starts_with('%') || content.starts_with("# ") || content.starts_with("##")) continue;
    if (!content.empty()) {
      lines.push_back({input.line_number(), std::string(content), line.find(content.front()), follows_blank,
                       std::exchange(starts_page, false)});
    }
    follows_blank = content.empty();
  }
  return lines;
}

void remove_page_furniture(std::vector<TextLine>& lines) {
  remove_line_numbers(lines);
  remove_heads_and_feet(lines);
  const auto is_heading_line = [](const TextLine& line) { return is_list_heading(line.text); };
  const auto heading = std::ranges::find_if(lines, is_heading_line);
  // The text above the heading is kept if many of its lines have years, since it may be another chapter's
  // list.
  const auto dated =
      std::count_if(lines.begin(), heading, [](const TextLine& line) { return has_year(line.text); });
  if (heading != lines.end() && 4 * dated <= heading - lines.begin()) lines.erase(lines.begin(), heading);
  std::erase_if(lines, is_heading_line);
}

}  // namespace citedex
