#include <algorithm>
#include <array>
#include <span>

#include "analysis/keywords/keywords.h"
#include "analysis/latex/rich_text.h"
#include "analysis/text/ascii.h"
#include "analysis/text/edit_distance.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/words/english.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"

namespace citedex {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t max_words_aligned = 100;

/// Whether adding this word changes which work a title names, as "not" or "II" does.
bool is_decisive(const std::string& word) {
  return std::ranges::any_of(word, is_digit) ||
         is_keyword(word, cue::negation | cue::roman | cue::cardinal | cue::ordinal | cue::sequel |
                              cue::notice | cue::withdrawn);
}

bool is_filler(const std::string& word) { return is_stop_word(word) && !is_decisive(word); }

// A difference at the start of a word is not a typo: it is what separates "synchronous" from "asynchronous".
bool is_typo(const std::string& a, const std::string& b) {
  const std::size_t shorter = std::min(a.size(), b.size());
  if (shorter < 3 || is_decisive(a) || is_decisive(b)) return false;
  if (a + 's' == b || b + 's' == a || a + "es" == b || b + "es" == a) return true;
  if (a.front() != b.front()) {
    return shorter >= 6 && a.size() == b.size() && edit_distance(a, b, 1) <= 1;
  }
  if (shorter < 6 && a.size() == b.size() && !std::ranges::is_permutation(a, b)) return false;
  // A long word may have a second typo, unless the prefixes differ, as "inter" and "intra" do.
  const std::size_t slips = shorter >= 9 && a.compare(0, 5, b, 0, 5) == 0 ? 2 : 1;
  const bool changes_scale = a.substr(2, 3) == "cro" && a[1] != b[1];
  return !changes_scale && edit_distance(a, b, slips) <= slips;
}

// The title's words, normalised so that "Fourth" and "4th" are equal.
Words normalised_words(std::string_view title) {
  Words words = words_of(title);
  for (std::string& word : words) {
    const int number = keyword_number(word, cue::ordinal);
    if (number != 0)
      word = std::to_string(number) + (number == 1 ? "st" : number == 2 ? "nd" : number == 3 ? "rd" : "th");
  }
  return words;
}

/// Removes the words that name the kind of contribution, since each source puts them somewhere else.
std::string without_genre(std::string_view title) {
  std::string kept;
  for (const std::string& word : words_of(title)) {
    if (!is_keyword(word, cue::genre)) kept += word + ' ';
  }
  return kept;
}

/// The differences that remain when the words of two titles are aligned.
struct Edits {
  std::vector<std::pair<std::string, std::string>> typos;  ///< The given word, and the work's word.
  Words only_given;
  Words only_found;
};

Edits align(const Words& given, const Words& found) {
  Edits edits;
  std::size_t i = 0;
  std::size_t j = 0;
  const auto recurs = [](const std::string& word, const Words& words, std::size_t from) {
    const auto rest = std::span(words).subspan(from);
    return std::ranges::find(rest, word) - rest.begin() < std::min<std::ptrdiff_t>(std::ssize(rest), 3);
  };
  while (i < given.size() && j < found.size()) {
    if (i + 1 < given.size() && given[i] + given[i + 1] == found[j]) {
      ++i;
    } else if (j + 1 < found.size() && found[j] + found[j + 1] == given[i]) {
      ++j;
    } else if (given[i] != found[j]) {
      if (!is_typo(given[i], found[j])) {
        const bool skips_found =
            recurs(given[i], found, j) || (is_filler(found[j]) && !recurs(found[j], given, i));
        if (skips_found) {
          edits.only_found.push_back(found[j++]);
        } else {
          edits.only_given.push_back(given[i++]);
        }
        continue;
      }
      edits.typos.emplace_back(given[i], found[j]);
    }
    ++i;
    ++j;
  }
  for (; i < given.size(); ++i) edits.only_given.push_back(given[i]);
  for (; j < found.size(); ++j) edits.only_found.push_back(found[j]);
  return edits;
}

/// Returns Same, Slip, Shortened (by one word) or Different.
Fit fit_words(std::string_view given_title, std::string_view found_title) {
  if (folded(given_title, "") == folded(found_title, "")) return Fit::Same;
  const Words given = normalised_words(given_title);
  const Words found = normalised_words(found_title);
  if (std::max(given.size(), found.size()) > max_words_aligned) return Fit::Different;
  Edits edits = align(given, found);
  const std::size_t fillers =
      std::erase_if(edits.only_given, is_filler) + std::erase_if(edits.only_found, is_filler);
  const std::size_t shorter = std::min(given.size(), found.size());
  if (edits.typos.size() > 1 + shorter / 6 || fillers > std::min<std::size_t>(shorter, 2))
    return Fit::Different;
  // A cited word that the work's title lacks may well name a sequel, so it is not taken for a slip.
  if (!edits.only_given.empty()) return Fit::Different;
  const Words& left = edits.only_found;
  if (left.empty()) return Fit::Slip;
  const bool lacks_a_word = left.size() == 1 && shorter >= 3 && !is_decisive(left.front());
  return lacks_a_word ? Fit::Shortened : Fit::Different;
}

// Negations and years do not count here: in a subtitle they do not mark a different work.
bool holds_decisive_word(std::string_view text) {
  const std::string words = ' ' + folded(text) + ' ';
  return contains_keyword(words, cue::sequel | cue::roman | cue::notice | cue::withdrawn) ||
         contains_any(words, {" 1 ", " 2 ", " 3 ", " 4 "});
}

/// How well `shorter` matches the text on one side of a punctuation mark in `longer`.
Fit fit_part(std::string_view shorter, std::string_view longer, std::span<const std::string_view> marks) {
  constexpr std::size_t longest_title = 1000;
  Fit best = Fit::Different;
  if (longer.size() > longest_title) return best;
  const auto consider = [&](std::string_view kept, std::string_view dropped) {
    if (fit_words(shorter, kept) > Fit::Slip) return;
    best = std::min(best, holds_decisive_word(dropped) ? Fit::Similar : Fit::Shortened);
  };
  for (const std::string_view mark : marks) {
    for (auto at = longer.find(mark); at != std::string_view::npos; at = longer.find(mark, at + 1)) {
      consider(longer.substr(0, at), longer.substr(at));
      if (words_of(shorter).size() >= 3) consider(longer.substr(at), longer.substr(0, at));
    }
  }
  return best;
}

/// The letters of a title, without the parts that sources add or drop freely: a leading article, "and" and
/// "TM".
std::string normalised_letters(std::string_view title) {
  Words words = words_of(title);
  if (words.size() > 2 && is_keyword(words.front(), cue::article)) words.erase(words.begin());
  std::erase(words, "tm");
  std::erase(words, "and");
  return join(words, "", american_spelling);
}

/// Removes a trailing remark such as "(Awarded Best Paper!)" or "(Extended Abstract)", which references omit.
std::string_view without_remark(std::string_view title) {
  const auto bracket = title.rfind('(');
  if (bracket == npos || bracket == 0 || !title.ends_with(')')) return title;
  return contains_keyword(folded(title.substr(bracket)), cue::remark) ? title.substr(0, bracket) : title;
}

/// Sources write "16×16" as "16x16" too.
std::string with_times_as_x(std::string_view title) {
  constexpr std::string_view times = "×";
  std::string text(title);
  for (auto at = text.find(times); at != npos; at = text.find(times, at)) text.replace(at, times.size(), "x");
  return text;
}

using TitleWords = std::span<const std::string>;

/// Both titles without their common leading and trailing words.
std::pair<TitleWords, TitleWords> differing_words(TitleWords a, TitleWords b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a = a.subspan(1), b = b.subspan(1);
  while (!a.empty() && !b.empty() && a.back() == b.back())
    a = a.first(a.size() - 1), b = b.first(b.size() - 1);
  return {a, b};
}

bool marks_companion(TitleWords words) {
  constexpr Cues marks = cue::notice | cue::sequel;
  return !words.empty() && (is_number(words.front()) || is_keyword(words.back(), marks) ||
                            leading_keyword(join(words, " "), marks | cue::roman | cue::cardinal) != 0);
}

/// The title's longer words outside formulas, which are the same however a source writes its formulas.
std::vector<std::string> prose_of(const Record& record) {
  std::string text = record.title_markup.empty() ? record.title : "";
  for (const RichPiece& piece : parse_markup(record.title_markup))
    text += piece.kind == RichPiece::Kind::Text ? piece.text : " ";
  std::vector<std::string> words = words_of(text);
  std::erase_if(
      words, [](const std::string& word) { return word.size() < 4 || !std::ranges::all_of(word, is_lower); });
  return words;
}

/// Whether the titles differ only by a typo, or by a word, a subtitle or a remark that one of them lacks.
Fit fit_wording(std::string_view given, std::string_view found) {
  if (const Fit fit = fit_words(given, found); fit != Fit::Different) return fit;
  const Fit partial = given.size() < found.size() ? Fit::Shortened : Fit::Extended;
  if (const auto bare = without_genre(given);
      !bare.empty() && fit_words(bare, without_genre(found)) <= Fit::Slip)
    return partial;
  static constexpr auto marks =
      std::to_array<std::string_view>({":", "(", " - ", "--", "–", "—", ". ", "? ", ", "});
  // Authors often omit words. Words that they add count as a subtitle only after one of the clearer marks.
  constexpr std::size_t plain_marks = 6;
  const Fit fit =
      std::min(fit_part(given, found, marks), fit_part(found, given, std::span(marks).first(plain_marks)));
  return fit == Fit::Shortened ? partial : fit;
}

/// Whether one title is the other cut off, or with a few letters or some markup changed.
bool is_garbled(const Description& a, const Description& b) {
  if (a.letters.size() > b.letters.size()) return is_garbled(b, a);
  const auto [ours, theirs] = differing_words(a.words, b.words);
  const bool is_cut = b.letters.starts_with(a.letters) && (a.has_distinctive_title() || ours.empty());
  const bool lacks_little =
      ours.empty() && (theirs.size() * 10 <= b.words.size() || std::ranges::all_of(theirs, is_stop_word));
  const std::string our_letters = join(ours, "");
  const std::size_t slips = std::min<std::size_t>((our_letters.size() + 1) / 6, 3);
  return is_cut || lacks_little || edit_distance(our_letters, join(theirs, ""), slips) <= slips;
}

/// The edits between titles whose words pair off with at most two letters changed in each.
std::optional<Edits> align_letters(const Words& given, const Words& found) {
  Edits edits;
  const bool pair_off = std::ranges::equal(given, found, [&](const auto& ours, const auto& theirs) {
    if (ours == theirs) return true;
    edits.typos.emplace_back(ours, theirs);
    return !is_decisive(ours) && !is_decisive(theirs) && edit_distance(ours, theirs, 2) <= 2;
  });
  return pair_off ? std::optional(edits) : std::nullopt;
}

/// Adjusts `fit` by which side has the typo, taking the rarer word as the misspelt one. Catalogues have typos
/// too, and a correct reference must not be changed to match them.
Fit blame_typos(Fit fit, const Description& given, const Description& work) {
  constexpr std::size_t common = 10;
  const auto respelt = align_letters(given.words, work.words);
  const Edits edits = respelt ? *respelt : align(given.words, work.words);
  bool are_cited_words_unknown = respelt.has_value();
  bool is_typo_in_record = !edits.typos.empty() && edits.only_given.empty() && edits.only_found.empty();
  // If a function word differs ("in", "on") or a word has moved, frequency cannot show which side is right.
  bool may_be_typo_in_record = fit == Fit::Slip && !edits.only_given.empty() && !edits.only_found.empty();
  for (const auto& [cited, listed] : edits.typos) {
    const std::size_t cited_uses = work.facts->frequency(cited);
    const std::size_t uses = work.facts->frequency(listed);
    are_cited_words_unknown = are_cited_words_unknown && cited_uses == 0;
    is_typo_in_record = is_typo_in_record && cited_uses > uses * (uses < common ? 20 : 1000);
    may_be_typo_in_record =
        may_be_typo_in_record || (cited_uses != 0 && uses < std::max(common, cited_uses * 20));
  }
  if (is_typo_in_record) return Fit::Doubtful;
  if (are_cited_words_unknown) return Fit::Slip;
  return may_be_typo_in_record ? Fit::Garbled : fit;
}

std::size_t count_shared_words(Words a, Words b) {
  std::ranges::sort(a);
  std::ranges::sort(b);
  Words shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  return shared.size();
}

Fit fit_text(const Description& given, const Description& work) {
  const std::size_t shared = count_shared_words(given.words, work.words);
  const auto [fewer, more] = std::minmax({given.words.size(), work.words.size()});
  if (fewer > 3 && shared * 3 < fewer) return Fit::Different;
  const std::string ours = with_times_as_x(given.record.title);
  const std::string theirs = with_times_as_x(work.record.title);
  if (const std::string text = normalised_letters(ours);
      text == normalised_letters(theirs) || text == normalised_letters(without_remark(theirs)))
    return Fit::Variant;
  Fit fit = fit_wording(ours, theirs);
  if (fit == Fit::Different && is_garbled(given, work)) fit = Fit::Garbled;
  if (fit == Fit::Different) return shared * 10 >= more * 6 ? Fit::Similar : Fit::Different;
  return are_companion_titles(given, work) ? Fit::Similar : fit;
}

}  // namespace

Fit compare_titles(const Description& given, const Description& work) {
  if (given.letters.empty() || work.letters.empty()) return Fit::Unknown;
  if (given.letters == work.letters) return Fit::Same;
  const Fit fit = fit_text(given, work);
  if (work.facts == nullptr || fit <= Fit::Variant) return fit;
  // Library catalogues add a book's edition, and the slogans on its cover, to its title.
  if (fit == Fit::Shortened && work.record.type == "book") return Fit::Doubtful;
  // A source that does not support formulas spells them out in its own way.
  const bool has_formula = contains(given.record.title_markup, "<tex>");
  if (has_formula != contains(work.record.title_markup, "<tex>")) {
    if (prose_of(given.record) == prose_of(work.record)) return Fit::Doubtful;
    if (has_formula) return std::max(fit, Fit::Garbled);
  }
  return fit <= Fit::Garbled ? blame_typos(fit, given, work) : fit;
}

double title_overlap(std::string_view a, std::string_view b) {
  const Words ours = words_of(a);
  const Words theirs = words_of(b);
  return static_cast<double>(count_shared_words(ours, theirs)) /
         static_cast<double>(std::max({ours.size(), theirs.size(), std::size_t{1}}));
}

bool is_notice_of(const Description& given, const Description& work) {
  const auto notices = [](const Description& one) {
    std::size_t count = 0;
    const std::string words = join(one.words, " ");
    for (std::string_view rest = words; !rest.empty(); rest = after(rest, " "))
      count += leading_keyword(rest, cue::notice) != 0 ? 1 : 0;
    return count;
  };
  return given.words.size() > work.words.size() && !work.words.empty() && notices(given) > notices(work);
}

bool are_companion_titles(const Description& a, const Description& b) {
  const auto [ours, theirs] = differing_words(a.words, b.words);
  const bool is_addition = ours.empty() || theirs.empty();
  if (is_addition) return marks_companion(ours) || marks_companion(theirs);
  return marks_companion(ours) && marks_companion(theirs);
}

}  // namespace citedex
