#include "corpus/comparison/printed/text.h"

#include <algorithm>
#include <initializer_list>

#include "analysis/keywords/keywords.h"
#include "analysis/latex/latex.h"
#include "analysis/text/accents.h"
#include "analysis/text/ascii.h"
#include "analysis/words/tokens.h"
#include "corpus/cleaning/text.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

// This allows for hundreds of authors, and bounds the time spent on a text that is not a reference.
constexpr std::size_t max_words = 1000;

std::string_view without_label(std::string_view text) {
  constexpr std::size_t longest_label = 16;
  constexpr std::string_view bibitem = "\\bibitem";
  text = trim(text);
  if (text.starts_with(bibitem)) {
    text = trim(text.substr(bibitem.size()));
    if (text.starts_with('[')) text.remove_prefix(text.find(']') + 1);
    return text.substr(latex_group_length(text));
  }
  if (text.starts_with('[') && text.find(']') < longest_label) text.remove_prefix(text.find(']') + 1);
  return text;
}

// Links are removed because their digits would be mistaken for years and pages.
std::string without_links(std::string_view text) {
  std::string kept;
  for (const std::string_view piece : split(text, " \t\r\n")) {
    if (piece == "\\newblock") continue;
    const std::string lower = lower_ascii(piece);
    if (contains(lower, "arxiv") && contains_any(lower, {":", "/"})) {
      kept += ", arXiv, ";
    } else if (contains_any(lower, {"://", "doi:", "abs/"}) ||
               (contains(lower, "www.") && !lower.ends_with("www.")) ||
               (contains(lower, "10.") && contains(lower, "/"))) {
      kept += ", ";
    } else {
      kept.append(piece) += ' ';
    }
  }
  return kept;
}

// Removes the type mark that the Chinese GB/T 7714 style prints after the title: "[J]", "[C]//" or "[J/OL]".
std::string without_kind_mark(std::string text) {
  for (auto open = text.find('['); open != npos; open = text.find('[', open + 1)) {
    const std::string_view mark = std::string_view(text).substr(open + 1, text.find(']', open) - open - 1);
    if (is_one_of_words(mark.substr(0, mark.find('/')), " J C M D R N P S A Z EB DB "))
      return text.replace(open, mark.size() + 2, ". ");
  }
  return text;
}

Break break_of(std::string_view gap) {
  if (contains_any(
          gap, {"\"", "“", "”", "„", "«", "»", "?", "!", "。", "「", "」", "『", "』", "《", "》", "．"}) ||
      (gap.size() > 1 && contains(gap, "."))) {
    return Break::Stop;
  }
  const bool is_pause = contains_any(gap, {".", ",", ";",  ":",  "(",  ")",  "[",  "]",  "/",  " -", "–",
                                           "—", "‘", " '", "' ", "’ ", "，", "、", "（", "）", "_",  "*"});
  return is_pause ? Break::Pause : Break::None;
}

// Whether a date ("June 1992") or a place ("Boston, MA:") starts here. Either starts a new part even without
// punctuation before it.
bool starts_date_or_place(const PrintedText& text, std::size_t at) {
  const auto& words = text.words();
  if (at + 1 == words.size()) return false;
  if (year_in(words[at + 1].word) != 0) {
    const int month = month_number(words[at].word);
    return month != 0 && words[at].word.size() == month_names[month - 1].size();
  }
  const std::size_t end = std::min(at + (words[at + 1].word.size() == 1 ? 3 : 2), words.size());
  const std::string_view state = text.text_of({at + 1, end});
  return text.gap_before(at + 1) == ", " && std::ranges::count_if(state, is_upper) == 2 &&
         state.size() <= 3 && contains(text.gap_before(end), ":");
}

}  // namespace

int year_in(std::string_view word) {
  if (word.size() == 5 && is_lower(word.back())) word.remove_suffix(1);
  const int year = word.size() == 4 ? parse_integer(word).value_or(0) : 0;
  return year >= 1500 && year < 2100 ? year : 0;
}

PrintedText::PrintedText(std::string_view printed)
    : text_(without_kind_mark(without_links(without_label(printed)))), identifiers_(identifiers_in(printed)) {
  if (contains_any(text_, {"\\", "{", "``", "~", "$"})) text_ = latex_to_text(text_);
  repair_text(text_, TextKind::Prose);
  text_ = with_accents_attached(text_);
  for (Token& token : tokenize(text_)) {
    if (token.is_variant) continue;
    if (words_.size() == max_words) break;
    words_.push_back({std::move(token.word), token.begin, token.end, Break::Stop});
    const std::size_t at = words_.size() - 1;
    if (at == 0) continue;
    const bool is_by_year = year_in(words_[at].word) != 0 || year_in(words_[at - 1].word) != 0;
    words_[at].before = std::max(break_of(gap_before(at)), is_by_year ? Break::Pause : Break::None);
  }
  for (std::size_t at = 0; at < words_.size(); ++at) {
    if (starts_date_or_place(*this, at)) words_[at].before = std::max(words_[at].before, Break::Pause);
  }
}

std::string_view PrintedText::text_of(Stretch stretch) const {
  if (stretch.first >= stretch.last) return {};
  const std::size_t begin = words_[stretch.first].begin;
  return std::string_view(text_).substr(begin, words_[stretch.last - 1].end - begin);
}

std::string_view PrintedText::gap_before(std::size_t word) const {
  const std::size_t begin = word == 0 ? 0 : words_[word - 1].end;
  const std::size_t end = word < words_.size() ? words_[word].begin : text_.size();
  return std::string_view(text_).substr(begin, std::max(begin, end) - begin);
}

std::vector<Stretch> PrintedText::parts(Stretch within, Break strength) const {
  std::vector<Stretch> parts;
  for (std::size_t i = within.first; i < within.last; ++i) {
    if (parts.empty() || words_[i].before >= strength) parts.push_back({i, i});
    ++parts.back().last;
  }
  return parts;
}

bool PrintedText::starts_range(std::size_t word) const {
  return word + 1 < words_.size() && is_number(words_[word].word) && is_number(words_[word + 1].word) &&
         is_dash(gap_before(word + 1));
}

bool PrintedText::starts_et_al(std::size_t word) const {
  const std::string pair = words_[word].word + ' ' + (word + 1 < words_.size() ? words_[word + 1].word : "");
  // The German "u. a." means "et al.", but "U. A." in capitals are initials.
  return leading_keyword(pair, cue::et_al) != 0 && (pair != "u a" || is_lower(text_[words_[word].begin]));
}

int year_ending_in(std::string_view digits, int near) {
  const auto last = parse_integer(digits);
  return last ? near + ((*last - near % 100 + 150) % 100) - 50 : 0;
}

bool is_dash(std::string_view gap) {
  gap = trim(gap);
  return gap == "-" || gap == "--" || gap == "–" || gap == "—" || gap == "−" || gap == "‐";
}

bool is_venue_filler(std::string_view word) {
  return is_digit(word.front()) ||
         is_keyword(word, cue::volume | cue::issue | cue::page | cue::link | cue::access) ||
         is_one_of_words(word, " in from preprint ");
}

}  // namespace citedex
