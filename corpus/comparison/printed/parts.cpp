#include "corpus/comparison/printed/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "analysis/keywords/keywords.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/edit_distance.h"
#include "analysis/venues/venue_name.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t max_names = 50;

bool holds(const Words& words, const std::string& word) {
  return std::ranges::find(words, word) != words.end();
}

bool is_same_name(const std::string& a, const std::string& b) {
  return a == b || (std::min(a.size(), b.size()) >= 5 && edit_distance(a, b, 1) <= 1);
}

/// Interprets one string as a reference to one candidate work.
class PartLocator {
 public:
  PartLocator(const PrintedText& text, const Description& work)
      : text_(text), words_(text.words()), work_(work.record), venue_words_(words_of(work_.venue)) {
    for (const Contributor& person : work.people) {
      if (families_.size() == max_names) break;
      const Words family = words_of(parse_name(person.name).family);
      if (!family.empty()) families_.push_back(family.back());
      for (Token& token : tokenize(person.name)) name_words_.push_back(std::move(token.word));
    }
    title_ = find_title();
    const Record titled{.title = std::string(text.text_of(title_))};
    if (!has_unexplained_words() && compare_titles(Description(titled), work) >= Fit::Different) title_ = {};
  }

  PrintedParts parts() const { return {byline(), title_, fields(), read_byline(), names_its_container()}; }

 private:
  Record fields() const {
    Record given;
    given.title = text_.text_of(title_);
    given.identifiers = text_.identifiers();
    for (const std::string& identifier : given.identifiers) {
      if (identifier.starts_with("doi:")) given.doi = identifier.substr(4);
    }
    given.venue = read_venue();
    given.year = read_year();
    given.pages = read_pages();
    read_volume(given);
    return given;
  }

  bool may_start_title(std::size_t at) const {
    return words_[at].before != Break::None || holds(name_words_, words_[at - 1].word) ||
           (at > 1 && text_.starts_et_al(at - 2)) || (at == 1 && is_number(words_[0].word));
  }

  bool may_end_title(std::size_t at) const {
    if (at == words_.size() || words_[at].before != Break::None) return true;
    // Text copied from a web page may have lost its full stops: "a clinical trial Diabetes Educ."
    const auto initial = [&](std::size_t word) { return text_.text_of({word, word + 1}).front(); };
    if (is_upper(initial(at)) && is_lower(initial(at - 1)) && !is_stop_word(words_[at - 1].word) &&
        text_.gap_before(at) == " ")
      return true;
    if (holds(families_, words_[at].word) || words_[at].word == "phd") return true;
    const std::size_t venue = words_[at].word == "in" && at + 1 < words_.size() ? at + 1 : at;
    return is_keyword(words_[venue].word, cue::proceedings) ||
           (!venue_words_.empty() && words_[venue].word == venue_words_.front());
  }

  /// The stretch between two breaks that is most like the work's title.
  Stretch find_title() const {
    const Words sought = words_of(work_.title);
    const std::string letters = folded(work_.title, "");
    const std::unordered_set<std::string> distinct(sought.begin(), sought.end());
    Stretch best;
    double best_likeness = 0;
    for (std::size_t first = 0; first < words_.size(); ++first) {
      if (!may_start_title(first)) continue;
      std::string joined;
      std::unordered_set<std::string_view> shared;
      for (Stretch run{first, first + 1}; run.last <= words_.size() && run.size() <= sought.size() + 12;
           ++run.last) {
        const std::string& word = words_[run.last - 1].word;
        joined += word;
        if (distinct.contains(word)) shared.insert(word);
        if (!may_end_title(run.last)) continue;
        const double likeness = joined == letters ? 1
                                                  : static_cast<double>(shared.size()) /
                                                        static_cast<double>(run.size() + sought.size());
        if (likeness > best_likeness) {
          best = run;
          best_likeness = likeness;
        }
      }
    }
    return best.size() == 0 ? longest_part()
                            : with_subtitle(with_closing_mark(with_leading_notice(with_leading_name(best))));
  }

  Stretch longest_part() const {
    const auto parts = text_.parts({0, words_.size()}, Break::Pause);
    return parts.empty() ? Stretch{} : std::ranges::max(parts, {}, &Stretch::size);
  }

  /// In "W. Tarn. Fen: A sieve", the word before the colon belongs to the title, even if the record has a
  /// different word there.
  Stretch with_leading_name(Stretch title) const {
    if (title.first < 2 || trim(text_.gap_before(title.first)) != ":" || !contains(work_.title, ":"))
      return title;
    const PrintedWord& lead = words_[title.first - 1];
    if (lead.before == Break::Stop && is_unknown_name(title.first - 1) &&
        words_[title.first - 2].word.size() > 1)
      --title.first;
    return title;
  }

  /// Extends the title over a leading notice. "Correction to: Title" and 'Comment on "Title"' are different
  /// works from "Title".
  Stretch with_leading_notice(Stretch title) const {
    if (title.first == 0) return title;
    Stretch lead = text_.parts({0, title.first}, Break::Pause).back();
    while (lead.size() > 0 && holds(name_words_, words_[lead.first].word)) ++lead.first;
    for (std::size_t i = lead.first; i < lead.last; ++i) {
      const std::string words = folded(text_.text_of({i, lead.last}));
      const std::size_t length = leading_keyword(words, cue::notice);
      // A notice word followed by a noun may be an author: "Flood Response Team".
      const auto rest = split(std::string_view(words).substr(length), " ");
      if (length != 0 && (rest.empty() || rest.front().size() <= 2 || is_stop_word(rest.front())))
        return {lead.first, title.last};
    }
    return title;
  }

  /// Extends the title over a trailing mark. "Title II", "Title, Part 2" and "Title (Erratum)" are different
  /// works from "Title".
  Stretch with_closing_mark(Stretch title) const {
    if (title.last == words_.size()) return title;
    const Stretch next = text_.parts({title.last, words_.size()}, Break::Pause).front();
    const PrintedWord& first = words_[next.first];
    // "Comment. Math. Helv." is a journal.
    if (!venue_words_.empty() && abbreviates(first.word, venue_words_.front())) return title;
    const auto is_numeral = [](const std::string& word) {
      return is_keyword(word, cue::roman | cue::cardinal) || (is_number(word) && word.size() < 3);
    };
    if (next.size() > 1 && is_keyword(first.word, cue::sequel) && is_numeral(words_[next.first + 1].word))
      return {title.first, next.first + 2};
    // After punctuation, "V." is an initial and not a numeral.
    const bool may_be_initial = first.word.size() == 1 && first.before != Break::None;
    const bool is_mark = is_keyword(folded(text_.text_of(next)), cue::notice | cue::sequel | cue::roman);
    return {title.first, is_mark && !may_be_initial ? next.last : title.last};
  }

  Stretch with_subtitle(Stretch title) const {
    if (title.last == words_.size() || trim(text_.gap_before(title.last)) != ":") return title;
    const Stretch next = text_.parts({title.last, words_.size()}, Break::Pause).front();
    const std::string& word = words_[next.first].word;
    if (word != "in" && !is_keyword(word, cue::proceedings) && !holds(venue_words_, word))
      title.last = next.last;
    return title;
  }

  /// Whether the string has words beyond the authors and the venue. It has none in styles that print no
  /// title: "W. Tarn, Toy J. 12, 345 (2020)".
  bool has_unexplained_words() const {
    return std::ranges::count_if(words_, [&](const PrintedWord& printed) {
             const std::string& word = printed.word;
             return word.size() > 3 && !is_digit(word.front()) && !holds(name_words_, word) &&
                    word != "arxiv" && std::ranges::none_of(venue_words_, [&](const auto& full) {
                      return abbreviates(word, full) || abbreviates(full, word);
                    });
           }) > 1;
  }

  /// Whether the title found is that of the book in "Tarn, W. A chapter. In: The book".
  bool names_its_container() const {
    for (std::size_t i = 3; i < title_.first; ++i) {
      if (words_[i].word == "in" && words_[i].before == Break::Stop && !holds(name_words_, "in")) return true;
    }
    return false;
  }

  template <typename Accept>
  bool has_word(Accept accept) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (!title_.holds(i) && accept(i)) return true;
    }
    return false;
  }

  bool has_name(const std::string& family) const {
    return has_word([&](std::size_t i) {
      return is_same_name(words_[i].word, family) ||
             (i + 1 < words_.size() && words_[i].word + words_[i + 1].word == family);
    });
  }

  /// Whether the word is capitalised and matches no part of any author's name.
  bool is_unknown_name(std::size_t at) const {
    const std::string& word = words_[at].word;
    const std::string_view typed = text_.text_of({at, at + 1});
    const bool is_initials = typed.size() <= 3 && std::ranges::none_of(typed, is_lower);
    if (word.size() < 2 || !is_upper(typed.front()) || is_initials || is_stop_word(word) ||
        is_keyword(word, cue::editor | cue::name_suffix)) {
      return false;
    }
    return std::ranges::none_of(name_words_, [&](const std::string& name) {
      return is_same_name(name, word) || word.starts_with(name) || name.starts_with(word);
    });
  }

  Stretch byline() const {
    Stretch byline{0, title_.size() == 0 ? words_.size() : title_.first};
    while (byline.size() > 0 && is_digit(words_[byline.first].word.front())) ++byline.first;
    for (std::size_t i = byline.first; i < byline.last; ++i) {
      if (is_digit(words_[i].word.front())) byline.last = i;
    }
    return byline;
  }

  Description::PrintedByline read_byline() const {
    const Stretch byline = this->byline();
    std::size_t unknown_names = 0;
    for (std::size_t i = byline.first; i < byline.last && title_.size() > 0; ++i)
      unknown_names += is_unknown_name(i) ? 1 : 0;
    const auto found = static_cast<std::size_t>(
        std::ranges::count_if(families_, [&](const std::string& family) { return has_name(family); }));
    const bool is_cut_short = has_word([&](std::size_t i) {
      return text_.starts_et_al(i) || contains(text_.gap_before(i), "…") ||
             contains(text_.gap_before(i), "...");
    });
    Description::PrintedByline result{std::string(text_.text_of(byline)), Fit::Different};
    if (families_.empty() || (found == 0 && byline.size() == 0)) {
      result.fit = Fit::Unknown;
    } else if (found > 0 && (unknown_names == 0 || families_.size() == max_names) &&
               (found == families_.size() || is_cut_short)) {
      result.fit = Fit::Doubtful;
    } else if (found > 0 && (found * 2 >= families_.size() || unknown_names <= found)) {
      result.fit = Fit::Similar;
    }
    return result;
  }

  /// The part after the title that names the work's venue, or else the first part that could name a venue.
  std::string read_venue() const {
    Record part;
    std::string first;
    bool mentions_preprint = false;
    for (Stretch rest{title_.last, title_.last}; rest.last < words_.size(); rest.first = rest.last) {
      // A full stop does not end a venue's name, which may be abbreviated.
      do {
        ++rest.last;
      } while (rest.last < words_.size() && !is_digit(words_[rest.last].word.front()) &&
               text_.gap_before(rest.last).find_first_of(",;:()") == std::string_view::npos);
      Stretch name = rest;
      while (name.size() > 0 && is_venue_filler(words_[name.first].word)) ++name.first;
      while (name.size() > 0 && is_venue_filler(words_[name.last - 1].word)) --name.last;
      part.venue = text_.text_of(name);
      if (part.venue.size() < 2) continue;
      if (is_preprint(part)) {
        mentions_preprint = true;
      } else if (compare_venues(part, work_) == Fit::Same) {
        return part.venue;
      } else if (first.empty() && !mentions_preprint && title_.size() > 0 &&
                 !holds(name_words_, words_[name.first].word)) {
        first = part.venue;
      }
    }
    return first.empty() && mentions_preprint ? "arXiv" : first;
  }

  int read_year() const {
    int year = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const int printed = title_.holds(i) ? 0 : year_in(words_[i].word);
      if (printed != 0 && printed == work_.year) return printed;
      const bool is_page = text_.starts_range(i) || (i > 0 && text_.starts_range(i - 1));
      const bool is_arxiv_number = i + 1 < words_.size() && text_.gap_before(i + 1) == ".";
      if (year == 0 && !is_page && !is_arxiv_number) year = printed;
    }
    return year;
  }

  std::string read_pages() const {
    std::string pages;
    int best = 0;
    for (std::size_t i = std::max<std::size_t>(title_.last, 1); i < words_.size(); ++i) {
      if (!text_.starts_range(i)) continue;
      std::string range = words_[i].word + '-' + words_[i + 1].word;
      if (words_[i - 1].word == words_[i + 1].word && i + 2 < words_.size() && text_.gap_before(i + 2) == ":")
        return fmt::format("{0}:{1}-{0}:{2}", words_[i - 1].word, words_[i].word, words_[i + 2].word);
      // Days of a conference and the parts of an ISBN are ranges too.
      const Fit fit = compare_pages(range, work_.pages);
      const bool is_marked = is_keyword(words_[i - 1].word, cue::page);
      const bool follows_volume = is_number(words_[i - 1].word) && !is_dash(text_.gap_before(i)) &&
                                  (i + 2 == words_.size() || month_number(words_[i + 2].word) == 0);
      const int likelihood = (fit <= Fit::Doubtful ? 8 : 0) + (is_marked ? 4 : 0) + (follows_volume ? 1 : 0) +
                             (fit == Fit::Slip && month_number(words_[i - 1].word) == 0 ? 2 : 0);
      if (likelihood > best) std::tie(best, pages) = std::pair(likelihood, std::move(range));
    }
    if (contains(work_.pages, ":")) return {};
    const std::string first_page = work_.pages.substr(0, work_.pages.find('-'));
    const bool has_first_page = has_word([&](std::size_t i) {
      return i > title_.last && words_[i].word == first_page &&
             (first_page.size() > 1 || is_keyword(words_[i - 1].word, cue::page));
    });
    return pages.empty() && has_first_page ? first_page : pages;
  }

  /// Reads "vol. 12, no. 3" or "12(3)". A bare number counts only if it is the work's volume.
  void read_volume(Record& given) const {
    for (std::size_t i = title_.last + 1; i < words_.size(); ++i) {
      const std::string& word = words_[i].word;
      if (!is_number(word) || text_.starts_range(i)) continue;
      const std::string& lead = words_[i - 1].word;
      const bool has_issue = i + 1 < words_.size() && trim(text_.gap_before(i + 1)) == "(" &&
                             is_number(words_[i + 1].word) && year_in(words_[i + 1].word) == 0 &&
                             year_in(word) == 0 && !text_.starts_range(i + 1);
      if (is_keyword(lead, cue::issue)) {
        given.number = word;
      } else if (given.volume.empty() &&
                 (is_keyword(lead, cue::volume) || has_issue || word == work_.volume)) {
        given.volume = word;
        if (has_issue) given.number = words_[i + 1].word;
      }
    }
  }

  const PrintedText& text_;
  const std::vector<PrintedWord>& words_;
  const Record& work_;
  Words venue_words_;
  Words families_;  ///< The last word of each author's family name.
  Words name_words_;
  Stretch title_;  ///< Empty if the string prints none.
};

}  // namespace

PrintedParts locate_parts(const PrintedText& text, const Description& work) {
  return PartLocator(text, work).parts();
}

}  // namespace citedex
