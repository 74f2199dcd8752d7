#include "corpus/readers/pdf/reference_list.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/readers/lists/line_edges.h"
#include "corpus/readers/lists/text_lines.h"

namespace citedex {
namespace {

using List = std::vector<const PdfLine*>;

/// The number of "[7]", "7.", "(7)" or a 7 that stands apart; 0 for a label such as "[Cod70]".
std::optional<int> label_of(const PdfLine& line) {
  std::string_view text = line.text;
  if (take_prefix(text, "[")) {
    const auto label = trim(text.substr(0, text.find(']')));
    if (is_number(label)) return label.size() < 5 ? parse_integer(label) : std::nullopt;
    return starts_with_ignoring_case(label, "online") || label.size() < 2 ? std::nullopt : std::optional(0);
  }
  take_prefix(text, "(");
  const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
  const auto rest = text.substr(digits.size());
  const bool is_marked =
      (rest.starts_with('.') || rest.starts_with(')')) && rest.size() > 2 && !is_digit(rest[1]);
  const bool stands_apart = rest.starts_with(' ') && line.words.size() > 1 &&
                            line.words[1].left - line.words[0].right > 0.6F * line.size;
  return digits.size() < 4 && (is_marked || stands_apart) ? parse_integer(digits) : std::nullopt;
}

bool is_caption(std::string_view text) {
  const std::size_t length = leading_keyword(text, cue::caption);
  const bool is_short = starts_with_ignoring_case(text, "fig.");
  text.remove_prefix(length);
  return length != 0 && take_prefix(text, is_short ? ". " : " ") && !text.empty() &&
         (is_digit(text[0]) || is_upper(text[0]));
}

bool is_section_heading(const PdfLine& line, float size) {
  constexpr std::size_t longest = 90;
  if (std::ranges::count_if(line.text, is_alpha) < 4 || line.text.size() > longest || is_caption(line.text) ||
      contains(line.text, "://"))
    return false;
  const bool is_named =
      is_upper(line.text.front()) && spells_keyword(folded(line.text, ""), cue::closing_heading);
  const bool is_bold_title = line.is_bold && line.size >= 0.98F * size && !has_year(line.text) &&
                             !contains(line.text, ",") && !line.text.ends_with('.');
  return (is_named && (line.is_bold || line.text.size() < 24) && !line.text.ends_with('.')) ||
         line.size > 1.15F * size || is_bold_title;
}

/// The lines of the list that starts at `first`, without any floats and footnotes among them. Advances
/// `first` past the list.
List lines_of_list(std::span<const PdfLine> lines, std::size_t& first) {
  constexpr std::size_t lines_sampled = 5;
  std::vector<float> sizes;
  for (std::size_t i = first; i < lines.size() && sizes.size() < lines_sampled; ++i) {
    if (!lines[i].is_furniture && lines[i].text.size() > 20) sizes.push_back(lines[i].size);
  }
  const float size = median_of(sizes);
  List list;
  int last = 0;
  const auto list_goes_on = [&](std::size_t from) {
    const auto is_next = [&](const PdfLine& line) {
      return label_of(line) == last + 1 && std::abs(line.size - size) < 0.1F * size;
    };
    const auto end = std::find_if(
        lines.begin() + static_cast<std::ptrdiff_t>(from), lines.end(), [&](const PdfLine& line) {
          return line.page > lines[from].page + 2 || (!line.is_furniture && is_list_heading(line.text));
        });
    return last > 0 &&
           std::any_of(lines.begin() + static_cast<std::ptrdiff_t>(from), end, [&](const PdfLine& line) {
             return is_next(line) && line.text.front() == list.front()->text.front() &&
                    line.text.front() == '[';
           });
  };
  for (; first < lines.size(); ++first) {
    const PdfLine& line = lines[first];
    if (line.is_furniture) continue;
    if (is_list_heading(line.text)) break;
    const bool is_set_off =
        list.empty() || list.back()->column != line.column || line.top - list.back()->bottom > 0.5F * size;
    if (is_set_off && is_section_heading(line, size) && !list_goes_on(first)) break;
    const bool is_rest_of_link = !list.empty() && list.back()->column != line.column &&
                                 list.back()->top > line.top && contains(line.text, "/");
    if (is_set_off && std::abs(line.size - size) > 0.12F * size && !is_rest_of_link) continue;
    if (const auto label = label_of(line); label && *label > last && (list.empty() || *label == last + 1))
      last = *label;
    list.push_back(&line);
  }
  return list;
}

/// Fills gaps in the numbering with entries found elsewhere on the same pages, which happens when columns
/// were read in the wrong order.
List with_misplaced_entries(const List& list, std::span<const PdfLine> lines) {
  const auto number_of = [](const PdfLine& line) {
    return line.text.front() == '[' ? label_of(line).value_or(0) : 0;
  };
  std::set<const PdfLine*> taken(list.begin(), list.end());
  List whole;
  int last = 0;
  const auto take_run = [&](const PdfLine& next) {
    const auto is_free = [&](const PdfLine& line) {
      return !line.is_furniture && !taken.contains(&line) &&
             std::abs(line.size - next.size) < 0.05F * next.size;
    };
    const auto begin = std::ranges::lower_bound(lines, whole.back()->page, {}, &PdfLine::page);
    const auto end = std::ranges::upper_bound(begin, lines.end(), next.page, {}, &PdfLine::page);
    auto line = std::find_if(begin, end,
                             [&](const PdfLine& one) { return number_of(one) == last + 1 && is_free(one); });
    const std::size_t before = whole.size();
    for (const auto first = line; line != end && line->column == first->column && is_free(*line); ++line) {
      last += number_of(*line) == last + 1 ? 1 : 0;
      taken.insert(whole.emplace_back(&*line));
    }
    return whole.size() > before;
  };
  for (const PdfLine* line : list) {
    const int number = number_of(*line);
    while (last > 0 && number > last + 1 && take_run(*line)) {
    }
    last = std::max(last, number);
    whole.push_back(line);
  }
  return whole;
}

bool is_table_row(const PdfLine& line) {
  const auto are_close = [&](const PdfWord& a, const PdfWord& b) { return b.left - a.right < line.size; };
  return line.words.size() > 1 && std::ranges::adjacent_find(line.words, are_close) == line.words.end();
}

enum class Role { Starts, Continues, Foreign };

/// Decides each line's role from the first kind of evidence that the list has: labels, indents, gaps or
/// words.
class ListSplitter {
 public:
  explicit ListSplitter(const List& list) : list_(list), size_(list.front()->size) {
    std::vector<float> pitches;
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (i > 0 && list[i]->column == list[i - 1]->column) pitches.push_back(list[i]->top - list[i - 1]->top);
      lefts_[list[i]->column].push_back(list[i]->left);
    }
    std::ranges::sort(pitches);
    pitch_ = pitches.empty() ? size_ : pitches[pitches.size() / 4];
    has_gaps_ = std::ranges::count_if(pitches, [&](float pitch) { return pitch > 1.15F * pitch_; }) * 12 >
                std::ssize(pitches);
    std::vector<float> indents;
    for (std::size_t i = 1; i < list.size(); ++i) {
      const float indent = list[i]->left - list[i - 1]->left;
      if (list[i]->column == list[i - 1]->column && indent > 0.4F * size_ && indent < 6 * size_)
        indents.push_back(indent);
    }
    if (indents.size() * 12 > list.size()) indent_ = median_of(indents);
    const auto first = label_of(*list.front());
    is_labelled_ = first.has_value();
    is_numbered_ = first.value_or(0) != 0;
  }

  Role role_of(std::size_t at, Role before) {
    const PdfLine& line = *list_[at];
    if (is_table_row(line) && !label_of(line) && at > 0 && line.column != list_[at - 1]->column &&
        !contains_any(line.text, {",", "/", ":"}))
      return Role::Foreign;
    if (starts(at)) return Role::Starts;
    const bool is_far =
        at > 0 && line.column == list_[at - 1]->column && line.top - list_[at - 1]->top > 1.7F * pitch_;
    const bool is_outdented = is_labelled_ && indent_ != 0 && line.left < text_left_ - 0.6F * indent_ &&
                              line.column == text_column_;
    const bool is_after_break = at > 0 && line.column != list_[at - 1]->column;
    if (is_far || is_outdented || is_caption(line.text) || (is_after_break && is_far_indented(line)))
      return Role::Foreign;
    return before == Role::Foreign && !is_after_break ? Role::Foreign : Role::Continues;
  }

  int number() const { return last_number_; }

 private:
  // Whether the line is indented far, like a table cell or a centred caption.
  bool is_far_indented(const PdfLine& line) const {
    return line.left > std::ranges::min(lefts_.at(line.column)) + indent_ + 3 * size_;
  }

  bool starts(std::size_t at) {
    if (is_labelled_) return has_next_label(*list_[at]);
    if (at == 0) return true;
    const PdfLine& line = *list_[at];
    const PdfLine& before = *list_[at - 1];
    if (indent_ != 0) {
      const auto& lefts = lefts_.at(line.column);
      const auto has_line_at = [&](float left) {
        return std::ranges::any_of(lefts, [&](float own) { return std::abs(own - left) < 0.25F * indent_; });
      };
      const bool is_inner = has_line_at(line.left - indent_);
      if (is_inner || has_line_at(line.left + indent_))
        return is_inner == (list_.size() > 1 && list_[1]->left < list_[0]->left - 0.5F * indent_ &&
                            list_[1]->column == list_[0]->column);
    }
    if (has_gaps_ && line.column == before.column) return line.top - before.top > 1.15F * pitch_;
    return break_evidence(before.text, line.text) > 0;
  }

  bool has_next_label(const PdfLine& line) {
    constexpr int widest_skip = 5;
    const auto label = label_of(line);
    const bool is_bracketed = line.text.front() == '[';
    if (!label || is_bracketed != (list_.front()->text.front() == '[') || (*label != 0) != is_numbered_)
      return false;
    const bool is_inside = line.column == text_column_ && line.left > text_left_ - 0.3F * size_ &&
                           line.left > label_left_ + 0.8F * size_;
    const bool is_next = last_number_ == 0 ||
                         (*label > last_number_ && *label <= last_number_ + widest_skip) ||
                         (is_bracketed && *label > last_number_);
    if (is_inside || (is_numbered_ && !is_next)) return false;
    last_number_ = *label;
    text_column_ = line.column;
    label_left_ = line.left;
    text_left_ = line.left + indent_;
    return true;
  }

  const List& list_;
  float size_;
  float pitch_ = 0;   // The line spacing within a reference.
  float indent_ = 0;  // 0 if the list has no indents.
  bool has_gaps_ = false;
  bool is_labelled_ = false;
  bool is_numbered_ = false;
  std::map<std::size_t, std::vector<float>> lefts_;  // The lines' left edges, by column.
  // These describe the last line that had a label.
  int last_number_ = 0;
  std::size_t text_column_ = SIZE_MAX;
  float label_left_ = 0;
  float text_left_ = 0;
};

void add_references(List list, const LineJoiner& joiner, std::vector<PrintedReference>& all) {
  // A sentence may introduce the list.
  const auto is_first = [](const PdfLine* line) { return label_of(*line) == 1; };
  if (const auto first = std::ranges::find_if(list, is_first);
      first != list.end() && first - list.begin() < 3 && (*first)->text.front() == '[')
    list.erase(list.begin(), first);
  if (list.empty()) return;
  std::vector<PrintedReference> references;
  ListSplitter splitter(list);
  Role role = Role::Foreign;
  for (std::size_t i = 0; i < list.size(); ++i) {
    role = splitter.role_of(i, role);
    if (role == Role::Starts) references.push_back({.page = list[i]->page, .number = splitter.number()});
    if (role != Role::Foreign && !references.empty()) joiner.append(references.back().text, list[i]->text);
  }
  const auto is_dated = [](const PrintedReference& one) {
    return has_year(one.text) || contains_any(one.text, {"http", "doi", "n.d."});
  };
  // Without labels, the rows of a table or the lines of a caption may seem to start references.
  const auto is_stray = [&](const PrintedReference& one) {
    constexpr std::size_t shortest_undated = 45;
    const bool is_worded = std::ranges::count_if(one.text, is_digit) * 2 < std::ssize(one.text);
    return !is_worded ||
           (!is_dated(one) && (one.text.size() < shortest_undated || !starts_like_byline(one.text)));
  };
  const std::size_t found = references.size();
  if (!label_of(*list.front())) std::erase_if(references, is_stray);
  // Reject a list with few dates: its heading may belong to a table, or to a section about references.
  if (static_cast<std::size_t>(std::ranges::count_if(references, is_dated)) * 5 < found) return;
  std::ranges::move(references, std::back_inserter(all));
}

}  // namespace

std::vector<PrintedReference> find_references(std::span<const PdfLine> lines, const LineJoiner& joiner) {
  std::vector<PrintedReference> references;
  for (std::size_t i = 0; i < lines.size();) {
    // Each chapter's list heading may be in the same position and so be marked as a running head. A bold one
    // still counts.
    const bool is_repeated = lines[i].is_furniture && !lines[i].is_bold;
    if (is_list_heading(lines[i++].text) && !is_repeated)
      add_references(with_misplaced_entries(lines_of_list(lines, i), lines), joiner, references);
  }
  // If no known heading was found, look for the last list that starts with "[1]".
  for (std::size_t i = lines.size(); i-- > 0 && references.empty();) {
    if (std::size_t first = i; label_of(lines[i]) == 1 && lines[i].text.front() == '[')
      add_references(with_misplaced_entries(lines_of_list(lines, first), lines), joiner, references);
  }
  return references;
}

}  // namespace citedex
