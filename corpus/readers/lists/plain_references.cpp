#include "corpus/readers/lists/plain_references.h"

#include <algorithm>
#include <optional>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"
#include "corpus/readers/lists/columns.h"
#include "corpus/readers/lists/line_breaks.h"
#include "corpus/readers/lists/line_edges.h"
#include "corpus/readers/lists/line_joiner.h"
#include "corpus/readers/lists/text_lines.h"

namespace citedex {
namespace {

using Lines = std::span<const TextLine>;
/// For each line, whether a reference starts there.
using Starts = std::vector<bool>;

constexpr std::size_t max_wrapped_lines = 12;
constexpr std::size_t shortest_reference = 30;

/// What begins a reference in a list with labels.
struct Label {
  char style;      ///< Its first character, or '.' for "7." and "7)", or ' ' for a bare number.
  int number = 0;  ///< 0 for a bullet, or a label such as "[Cod70]".
};

std::optional<Label> bracketed_label(std::string_view line) {
  constexpr std::size_t longest_key = 16;
  const auto inside = line.substr(1, line.find(']') - 1);
  if (inside.empty()) return std::nullopt;
  if (const auto number = parse_integer(trim(inside))) return Label{'[', *number};
  const auto word = lower_ascii(inside.substr(0, inside.find_first_of(" :,")));
  if (is_keyword(word, cue::link | cue::access) || is_one_of_words(word, " cited last internet n. n.d. ") ||
      line.substr(inside.size() + 1).starts_with("]."))
    return std::nullopt;
  // "[Brask and Quill, 2021]", which may run on to the next line.
  const bool is_label =
      contains(line, "]") ? inside.size() < longest_key || has_year(inside) : starts_like_byline(inside);
  return is_label ? std::optional(Label{'['}) : std::nullopt;
}

std::optional<Label> label_of(std::string_view line) {
  if (line.starts_with("• ") || line.starts_with("* ") || line.starts_with("- ")) return Label{line.front()};
  if (line.starts_with('[')) return bracketed_label(line);
  const bool is_enclosed = take_prefix(line, "(");
  const auto digits = line.substr(0, line.find_first_not_of("0123456789"));
  auto rest = line.substr(digits.size());
  const bool is_marked = take_prefix(rest, ".") || take_prefix(rest, ")");
  if (digits.empty() || digits.size() > 3 || !(rest.empty() ? is_marked : is_space(rest.front())))
    return std::nullopt;
  return Label{is_enclosed ? '(' : is_marked ? '.' : ' ', parse_integer(digits).value_or(0)};
}

/// Whether the line `text` starts a new reference. `last` is the label of the reference that the line
/// `before` belongs to.
bool starts_after(Label last, std::string_view before, std::string_view text) {
  // A wrapped line may start with a page or volume number, but that is seldom this close to the last label.
  constexpr int widest_skip = 5;
  const auto label = label_of(text);
  const bool follows_whole = may_end_reference(before);
  if (!label || label->style != last.style) {
    // Accept a complete reference that was added to the list without a label.
    return follows_whole && has_year(before) && could_stand_alone(text) && starts_like_byline(text) &&
           text.size() > 2 * shortest_reference && text.ends_with('.');
  }
  if (label->style == '[' ? label->number != 0 || last.number == 0 : label->number == 0) return true;
  const int step = label->number - last.number;
  // A number alone on its line may be the last page of a range.
  if (!contains(text, " ") && !contains(text, "\t")) return step == 1 && !ends_mid_sentence(before);
  return step == 1 || (follows_whole && step > 0 && step <= widest_skip) ||
         (follows_whole && text.size() > shortest_reference && starts_like_byline(trim(after(text, " "))));
}

/// Text from a PDF may have the labels in a block apart from their references. Removes them, and returns
/// whether there were any.
bool remove_detached_labels(std::vector<TextLine>& lines) {
  const auto is_bare = [](const TextLine& line) {
    return line.text.starts_with('[') && line.text.find(']') + 1 == line.text.size() && label_of(line.text);
  };
  const auto are_bare = [&](const TextLine& a, const TextLine& b) { return is_bare(a) && is_bare(b); };
  if (std::ranges::adjacent_find(lines, are_bare) == lines.end()) return false;
  std::erase_if(lines, is_bare);
  return true;
}

std::optional<Starts> starts_by_labels(Lines lines) {
  constexpr std::size_t max_lines_above = 2;
  const auto first =
      std::ranges::find_if(lines, [](const TextLine& line) { return label_of(line.text).has_value(); });
  const auto above = lines.first(static_cast<std::size_t>(first - lines.begin()));
  if (first == lines.end() || above.size() > max_lines_above ||
      std::ranges::any_of(above, has_year, &TextLine::text))
    return std::nullopt;
  Label last = label_of(first->text).value_or(Label{});
  // A title may begin with a number too.
  if (last.style == ' ' && last.number != 1) return std::nullopt;
  Starts starts(lines.size());
  starts[above.size()] = true;
  for (std::size_t i = above.size() + 1; i < lines.size(); ++i) {
    starts[i] = starts_after(last, lines[i - 1].text, lines[i].text);
    if (const auto label = label_of(lines[i].text); starts[i] && label) last = *label;
  }
  if (static_cast<std::size_t>(std::ranges::count(starts, true)) * max_wrapped_lines < lines.size())
    return std::nullopt;
  return starts;
}

}  // namespace

std::vector<ListedReference> split_references(std::string_view text) {
  auto lines = lines_of(text);
  unfold_columns(lines);
  remove_page_furniture(lines);
  const auto labelled = remove_detached_labels(lines) ? std::nullopt : starts_by_labels(lines);
  const Starts starts = labelled ? *labelled : starts_by_evidence(lines);
  const LineJoiner joiner(lines);
  std::vector<ListedReference> references;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (starts[i]) {
      references.push_back({.line = lines[i].number, .text = std::move(lines[i].text)});
    } else if (!references.empty()) {
      joiner.append(references.back().text, lines[i].text);
    }
  }
  return references;
}

bool looks_like_reference(std::string_view text) {
  return is_link(last_word(text)) || (has_year(text) && (label_of(text) || starts_like_byline(text)));
}

}  // namespace citedex
