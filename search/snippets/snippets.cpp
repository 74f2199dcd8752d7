#include "search/snippets/snippets.h"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/merge.h"
#include "search/snippets/highlight.h"

namespace citedex {
namespace {

constexpr std::size_t max_snippets = 3;
constexpr std::size_t window_bytes = 100;
constexpr std::size_t context_bytes = 50;

bool is_page_break(char c) { return c == '\f' || c == text_separator; }

bool is_sought_in_text(const SoughtWord& word) {
  return word.field == Field::Any || word.field == Field::Text;
}

/// Scores the window that starts at the first of `spans`. Each distinct word counts once, and adjacent words
/// count more.
std::size_t worth_of(std::string_view page, std::span<const Span> spans) {
  constexpr std::size_t letters_compared = 4;
  std::set<std::string> words;
  std::size_t worth = 0;
  bool is_in_run = true;
  for (std::size_t i = 0; i < spans.size() && spans[i].begin < spans.front().begin + window_bytes; ++i) {
    const std::string word = lower_ascii(page.substr(spans[i].begin, spans[i].end - spans[i].begin));
    is_in_run = is_in_run && (i == 0 || spans[i].begin <= spans[i - 1].end + 1);
    if (words.insert(word.substr(0, letters_compared)).second)
      worth += (is_stop_word(word) ? 0 : 2) + (is_in_run ? 1 : 0);
  }
  return worth;
}

std::string around(std::string_view page, Span match) {
  // Cuts at a space or, in a script without spaces, between two characters.
  const auto boundary_from = [&](std::size_t at) {
    if (const auto space = page.substr(0, at + context_bytes / 2).find(' ', at); space != npos) return space;
    while (at < page.size() && (static_cast<unsigned char>(page[at]) & 0xC0) == 0x80) ++at;
    return at;
  };
  const std::size_t begin = match.begin <= context_bytes ? 0 : boundary_from(match.begin - context_bytes);
  const std::size_t end =
      boundary_from(std::min(std::max(match.begin + window_bytes, match.end) + context_bytes, page.size()));
  return (begin == 0 ? "" : "…") + std::string(trim(page.substr(begin, end - begin))) +
         (end == page.size() ? "" : "…");
}

/// A substring to search for: the middle of the longest sought word, which all its forms share, capitalised
/// or not.
std::string_view anchor_of(std::span<const SoughtWord> sought) {
  constexpr std::size_t ending = 3;
  std::string_view longest;
  for (const SoughtWord& word : sought) {
    if (is_sought_in_text(word) && word.word.size() > longest.size()) longest = word.word;
  }
  return longest.size() <= ending ? "" : longest.substr(1, std::max(ending, longest.size() - ending - 1));
}

/// The parts of `text` near each occurrence of `anchor`. An empty anchor selects the whole text.
std::vector<Span> parts_near(std::string_view anchor, std::string_view text, std::size_t reach) {
  std::vector<Span> parts;
  for (std::size_t at = text.find(anchor); at < text.size(); at = text.find(anchor, at + 1)) {
    if (anchor.empty()) return {{0, text.size()}};
    if (!parts.empty() && at + reach <= parts.back().end) continue;
    const std::size_t end = std::min(text.find(' ', at + reach), text.size());
    if (parts.empty() || at > parts.back().end + reach) {
      const std::size_t begin = at <= reach ? 0 : text.rfind(' ', at - reach) + 1;
      parts.push_back({begin, end});
    }
    parts.back().end = end;
    if (end == text.size()) break;
  }
  return parts;
}

std::vector<Span> matches_near(std::string_view anchor, std::string_view page,
                               std::span<const SoughtWord> sought) {
  std::vector<Span> spans;
  for (const auto [begin, end] : parts_near(anchor, page, window_bytes)) {
    for (const Span span : find_matches(page.substr(begin, end - begin), Field::Text, sought))
      spans.push_back({span.begin + begin, span.end + begin});
  }
  return spans;
}

std::vector<Snippet> snippets_near(std::string_view anchor, std::string_view text,
                                   std::span<const SoughtWord> sought) {
  std::vector<Snippet> snippets;
  std::size_t best = 1;
  for (std::size_t number = 1; !text.empty();) {
    const std::string_view page(text.begin(), std::ranges::find_if(text, is_page_break));
    const std::vector<Span> spans = matches_near(anchor, page, sought);
    for (std::size_t i = 0; i < spans.size(); ++i) {
      const std::size_t worth = worth_of(page, std::span(spans).subspan(i));
      if (worth < best) continue;
      if (std::exchange(best, worth) < worth) snippets.clear();
      if (snippets.size() < max_snippets && (snippets.empty() || snippets.back().page != number))
        snippets.push_back({number, around(page, spans[i])});
    }
    number = text.substr(page.size()).starts_with(text_separator) ? 1 : number + 1;
    text.remove_prefix(std::min(page.size() + 1, text.size()));
  }
  return snippets;
}

/// A place where the sought words from `first` up to `end` appear in the query's order.
struct Run {
  std::size_t first = 0;
  std::size_t end = 0;
  Span place;
};

bool is_spelt_as(const Token& token, const SoughtWord& word) {
  return is_sought_in_text(word) && !word.is_stem &&
         (word.is_prefix ? token.word.starts_with(word.word) : token.word == word.word);
}

/// The longest runs that begin with the sought word `first`. `lower` is the text in lower case.
std::vector<Run> longest_runs(std::string_view lower, std::span<const SoughtWord> sought, std::size_t first) {
  std::size_t reach = window_bytes;
  for (const SoughtWord& word : sought.subspan(first)) reach += 2 * word.word.size();
  const std::string_view anchor = anchor_of(sought.subspan(first, 2));
  std::vector<Run> runs;
  // If the anchor is absent, scan the whole text, which may have the word with accents.
  for (const auto [begin, end] : parts_near(contains(lower, anchor) ? anchor : "", lower, reach)) {
    std::vector<Token> tokens = tokenize(lower.substr(begin, end - begin));
    std::erase_if(tokens, [](const Token& token) { return token.is_variant; });
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      std::size_t length = 0;
      while (at + length < tokens.size() && first + length < sought.size() &&
             is_spelt_as(tokens[at + length], sought[first + length]))
        ++length;
      if (length < 2 || (!runs.empty() && first + length < runs.front().end)) continue;
      if (!runs.empty() && first + length > runs.front().end) runs.clear();
      runs.push_back(
          {first, first + length, {begin + tokens[at].begin, begin + tokens[at + length - 1].end}});
    }
  }
  return runs;
}

/// The longest runs, which include any quoted phrase. The first occurrence of each run comes before all
/// repeats.
std::vector<Run> runs_in(std::string_view text, std::span<const SoughtWord> sought) {
  constexpr std::size_t most_words = 32;
  std::vector<Run> runs;
  std::vector<Run> repeats;
  const std::string lower = lower_ascii(text);
  std::size_t covered = 0;
  for (std::size_t first = 0; first + 1 < std::min(sought.size(), most_words) && covered < sought.size();
       ++first) {
    if (!is_sought_in_text(sought[first]) || sought[first].is_stem) continue;
    const std::vector<Run> found = longest_runs(lower, sought, first);
    if (found.empty() || found.front().end <= covered) continue;
    covered = found.front().end;
    runs.push_back(found.front());
    repeats.insert(repeats.end(), found.begin() + 1, found.end());
  }
  std::ranges::stable_sort(runs, std::greater(), [](const Run& run) { return run.end - run.first; });
  runs.insert(runs.end(), repeats.begin(), repeats.end());
  return runs;
}

/// A run may cross a page break, and belongs to the page where it begins.
Snippet snippet_at(std::string_view text, Span place) {
  std::size_t begin = place.begin;
  while (begin > 0 && !is_page_break(text[begin - 1])) --begin;
  std::string pages(text.begin() + begin, std::ranges::find_if(text.substr(place.end), is_page_break));
  std::ranges::replace_if(pages, is_page_break, ' ');
  const std::string_view before = text.substr(0, begin);
  const auto earlier_pages = std::ranges::count(before.substr(before.rfind(text_separator) + 1), '\f');
  return {static_cast<std::size_t>(earlier_pages) + 1,
          around(pages, {place.begin - begin, place.end - begin})};
}

}  // namespace

std::vector<Snippet> find_snippets(std::string_view text, std::span<const SoughtWord> sought) {
  constexpr std::size_t most_runs_tried = 50;
  std::vector<Snippet> snippets;
  if (text.empty() || sought.empty()) return snippets;
  const auto add = [&](Snippet snippet, std::string_view unless_shown) {
    const auto shows_it = [&](const Snippet& one) {
      return one.page == snippet.page && contains(one.text, unless_shown);
    };
    if (snippets.size() < max_snippets && std::ranges::none_of(snippets, shows_it))
      snippets.push_back(std::move(snippet));
  };
  std::set<std::size_t> shown;
  bool is_telling = false;
  const std::vector<Run> runs = runs_in(text, sought);
  for (std::size_t i = 0; i < std::min(runs.size(), most_runs_tried) && snippets.size() < max_snippets; ++i) {
    const auto [first, end, place] = runs[i];
    add(snippet_at(text, place),
        shown.insert(first).second ? text.substr(place.begin, place.end - place.begin) : "");
    const auto is_content = [](const SoughtWord& word) { return !is_stop_word(word.word); };
    is_telling = is_telling || end - first == sought.size() ||
                 std::ranges::count_if(sought.subspan(first, end - first), is_content) > 1;
  }
  if (is_telling) return snippets;
  // Look only near an anchor first, since tokenizing a whole paper takes longer than the search that found
  // it.
  const std::string_view anchor = anchor_of(sought);
  std::vector<Snippet> closest = snippets_near(anchor, text, sought);
  if (closest.empty() && !anchor.empty()) closest = snippets_near("", text, sought);
  for (Snippet& snippet : closest) add(std::move(snippet), "");
  return snippets;
}

}  // namespace citedex
