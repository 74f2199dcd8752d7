#include "corpus/comparison/printed/numbers.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

class NumberReader {
 public:
  NumberReader(const PrintedText& text, std::size_t first, const Record& work, std::string_view volume_title,
               Record& given)
      : text_(text),
        words_(text.words()),
        rest_(first),
        work_(work),
        volume_title_(volume_title),
        given_(given) {}

  bool read() {
    const std::vector<std::size_t> numbers = lone_numbers();
    for (const std::size_t i : numbers) {
      const std::string& word = words_[i].word;
      if (given_.pages.empty() && is_keyword(words_[i - 1].word, cue::page)) given_.pages = word;
      if (given_.number.empty() && words_[i - 1].word == given_.volume && text_.gap_before(i) == ".")
        given_.number = word;
      if (is_explained(word)) continue;
      const int year = year_at(i);
      if (year != 0 && std::abs(year - work_.year) > 1 && given_.year == work_.year) given_.year = year;
      if (year == 0 && given_.volume.empty() && may_be_volume(i)) given_.volume = word;
    }
    read_lone_page();
    return std::ranges::none_of(numbers, [&](std::size_t i) {
      // Google Scholar puts a conference's ordinal after "Proceedings": "Proceedings 9".
      return !is_explained(words_[i].word) && year_at(i) == 0 && !is_day_or_count(i) &&
             !is_keyword(words_[i - 1].word, cue::proceedings);
    });
  }

 private:
  /// The indexes of the numbers after the title that are not in a range. Stops at an access date, an ISBN or
  /// a reprint note.
  std::vector<std::size_t> lone_numbers() const {
    std::vector<std::size_t> places;
    for (std::size_t i = std::max<std::size_t>(rest_, 1); i < words_.size(); ++i) {
      const std::string& word = words_[i].word;
      if (is_keyword(word, cue::access | cue::standard_number) || word == "original" || word == "reprinted")
        break;
      if (is_number(word) && !text_.starts_range(i) && !text_.starts_range(i - 1)) places.push_back(i);
    }
    return places;
  }

  bool is_explained(const std::string& number) const {
    const std::string known = join({work_.venue, volume_title_, work_.series, work_.volume, work_.number,
                                    work_.pages, given_.volume, given_.number, given_.pages},
                                   " ");
    return is_one_of_words(number, ' ' + folded(known) + ' ');
  }

  int year_at(std::size_t at) const {
    const std::string& word = words_[at].word;
    const bool is_short = word.size() == 2 && contains_any(text_.gap_before(at), {"'", "’"});
    return is_short ? year_ending_in(word, work_.year) : year_in(word);
  }

  /// Whether the number is a day or a page count: "May 3", "25 pages".
  bool is_day_or_count(std::size_t at) const {
    const std::string next = at + 1 < words_.size() ? words_[at + 1].word : "";
    const bool is_day =
        words_[at].word.size() < 3 && month_number(words_[at - 1].word) + month_number(next) != 0;
    return is_day ||
           (is_keyword(next, cue::page) && text_.gap_before(at + 1) == " " &&
            (at + 2 == words_.size() || text_.gap_before(at + 2) != " " || !is_number(words_[at + 2].word)));
  }

  bool may_be_volume(std::size_t at) const {
    const std::string& before = words_[at - 1].word;
    return (work_.type == "article" || work_.volume.empty()) && words_[at].word.size() < 5 &&
           !is_day_or_count(at) && !is_keyword(before, cue::work | cue::issue) && before != "art";
  }

  /// Many styles print the first page or an article's number bare after the volume: "4, 433 (2020)",
  /// "4(2):e433" or "4 (2020) 433".
  void read_lone_page() {
    const auto volume = std::ranges::find(words_.begin() + static_cast<std::ptrdiff_t>(rest_), words_.end(),
                                          given_.volume, &PrintedWord::word);
    if (contains(given_.pages, "-") || volume == words_.end()) return;
    const auto first = static_cast<std::size_t>(volume - words_.begin()) + 1;
    for (std::size_t i = first; i < words_.size() && !text_.starts_range(i); ++i) {
      const std::string& word = words_[i].word;
      if (is_keyword(word, cue::month | cue::issue) || year_at(i) != 0) continue;
      if (!is_number(word.substr(is_alpha(word.front()) ? 1 : 0))) return;
      if (is_day_or_count(i) || is_dash(text_.gap_before(i + 1)) || is_dash(text_.gap_before(i)) ||
          may_be_issue(i, i == first))
        continue;
      return void(given_.pages = word);
    }
  }

  // ACM's style prints the issue bare too: "4, 2 (2020), 433".
  bool may_be_issue(std::size_t at, bool follows_volume) const {
    const std::string& word = words_[at].word;
    const auto gap = text_.gap_before(at);
    if (is_keyword(words_[at - 1].word, cue::issue) || contains(gap, "(")) return true;
    return follows_volume &&
           (word == given_.number || word == work_.number || (word.size() < 3 && !contains(gap, ":")));
  }

  const PrintedText& text_;
  const std::vector<PrintedWord>& words_;
  std::size_t rest_;
  const Record& work_;
  std::string_view volume_title_;
  Record& given_;
};

}  // namespace

bool read_other_numbers(const PrintedText& text, std::size_t first, const Record& work,
                        std::string_view volume_title, Record& given) {
  return NumberReader(text, first, work, volume_title, given).read();
}

}  // namespace citedex
