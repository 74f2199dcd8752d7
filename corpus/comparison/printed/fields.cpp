#include "corpus/comparison/printed/fields.h"

#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "analysis/venues/venue_name.h"
#include "analysis/venues/venue_title.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"
#include "corpus/comparison/printed/names.h"
#include "corpus/comparison/printed/numbers.h"
#include "corpus/comparison/printed/parts.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

/// Whether the word is no evidence of another venue. Publishers, series and dates are printed where a venue
/// would be.
bool is_neutral(const std::string& word) {
  return word.size() == 1 || is_stop_word(word) ||
         is_keyword(word, cue::month | cue::sponsor | cue::publisher | cue::imprint | cue::proceedings |
                              cue::access | cue::standard_number | cue::editor) ||
         is_one_of_words(word, " computer science appear article arxiv ");
}

bool is_word_of_venues(const std::string& word) {
  return is_keyword(word, cue::event | cue::proceedings | cue::journal | cue::sponsor | cue::preprint_server);
}

class FieldReader {
 public:
  FieldReader(const PrintedText& text, const Description& work)
      : text_(text),
        words_(text.words()),
        work_(work.record),
        facts_{work.facts->volume_title},
        parts_(locate_parts(text, work)),
        result_{parts_.fields},
        given_(result_.record),
        rest_(parts_.title.last) {}

  PrintedFields read() && {
    find_byline_after_title();
    read_names();
    extend_title();
    given_.venue = read_venue();
    find_second_reference();
    if (result_.surplus.empty()) find_other_words();
    if (given_.pages.empty() && !contains(work_.pages, ":")) given_.pages = read_any_range();
    if (given_.year == 0) read_misprinted_year();
    // An unexplained number is flagged, so that the reference is not reported as fully confirmed.
    if (!cites_preprint(given_) && !read_other_numbers(text_, rest_, work_, facts_.volume_title, given_))
      result_.has_other_words = true;
    std::erase(given_.identifiers, "doi:" + given_.doi);
    if (const auto id = implied_arxiv_id(given_)) given_.identifiers.push_back(*id);
    return std::move(result_);
  }

 private:
  // The Russian GOST style prints "Title / authors // venue".
  void find_byline_after_title() {
    if (rest_ == 0 || trim(text_.gap_before(rest_)) != "/") return;
    for (std::size_t i = rest_ + 1; i < words_.size(); ++i) {
      if (!contains(text_.gap_before(i), "//")) continue;
      parts_.byline = {std::exchange(rest_, i), i};
      return;
    }
  }

  void read_names() {
    PrintedNames names = read_printed_names(text_, parts_.byline, work_);
    result_.has_others = names.has_others;
    if (parts_.title.size() != 0) given_.authors = std::move(names.people);
    if (given_.authors.empty() && parts_.byline.size() != 0) result_.uncut_byline = parts_.names;
  }

  Fit fit_of_venue(std::string_view name) const {
    return compare_venues({.venue = std::string(name)}, work_, &facts_);
  }

  bool names_venue(Stretch stretch) const {
    const std::string name(text_.text_of(stretch));
    return stretch.size() != 0 && fit_of_venue(name) == Fit::Same;
  }

  // Extends the title over text that follows a comma, dash or question mark, if the venue is named later.
  void extend_title() {
    const Stretch rest{rest_, words_.size()};
    if (parts_.title.size() == 0 || rest.size() < 3) return;
    const auto gap = trim(text_.gap_before(rest.first));
    if (gap != "," && gap != "?" && gap != "!" && gap != ";" && !is_dash(gap)) return;
    const Stretch tail = text_.parts(rest, Break::Stop).front();
    const std::vector<std::string> venue = words_of(work_.venue + ' ' + join(work_.venue_names, " "));
    const auto starts_venue = [&](const std::string& word) {
      return is_venue_filler(word) || is_word_of_venues(word) ||
             (!is_stop_word(word) &&
              std::ranges::any_of(venue, [&](const auto& own) { return abbreviates(word, own); }));
    };
    const auto within = std::span(words_).subspan(tail.first, tail.size());
    if (tail.size() < 2 || tail.last == words_.size() || starts_venue(within.front().word) ||
        names_venue(tail) ||
        std::ranges::any_of(within, [](const PrintedWord& one) { return is_digit(one.word.front()); }))
      return;
    const auto later = venue_parts(tail.last);
    if (!cites_preprint(given_) &&
        std::ranges::none_of(later, [&](Stretch part) { return names_venue(part); }))
      return;
    parts_.title.last = rest_ = tail.last;
    given_.title = text_.text_of(parts_.title);
  }

  /// All the words of the work's record, folded and between spaces.
  std::string known_words() const {
    const auto names = [](const auto& people) { return join(people, " ", &Contributor::name); };
    return ' ' +
           folded(join({work_.title, work_.venue, join(work_.venue_names, " "), facts_.volume_title,
                        work_.series, work_.publisher, work_.address, work_.school, names(work_.authors),
                        names(work_.editors), join(work_.extra, " ", &NamedText::text)},
                       " ")) +
           ' ';
  }

  bool is_unexplained(std::size_t at, const std::string& known) const {
    const std::string& word = words_[at].word;
    return word.size() > 2 && !is_neutral(word) && !is_venue_filler(word) && !contains(known, ' ' + word);
  }

  // Looks for words that the work does not explain. Places and publishers are capitalised, so a sentence of
  // unexplained lower-case words is a title or a remark.
  void find_other_words() {
    const std::string known = known_words() + folded(given_.venue) + ' ';
    const std::size_t lead = std::min(parts_.byline.last, parts_.title.first);
    std::vector<Stretch> sentences = text_.parts({lead, parts_.title.first}, Break::Stop);
    if (parts_.title.size() != 0)
      std::ranges::copy(text_.parts({rest_, words_.size()}, Break::Stop), std::back_inserter(sentences));
    for (const Stretch sentence : sentences) {
      std::size_t lower_case_words = 0;
      // If the record has no venue, any sentence could be the venue. A remark in brackets is not a title
      // either.
      bool is_of_venue = work_.venue.empty() || is_venue_filler(words_[sentence.first].word) ||
                         contains(text_.gap_before(sentence.first), "(");
      for (std::size_t i = sentence.first; i < sentence.last; ++i) {
        is_of_venue = is_of_venue || is_word_of_venues(words_[i].word);
        if (!is_unexplained(i, known)) continue;
        result_.has_other_words = true;
        // Name particles are in lower case too, as in an editor's name.
        const bool is_particle = is_keyword(words_[i].word, cue::particle | cue::small_particle);
        lower_case_words += is_lower(text_.text_of({i, i + 1}).front()) && !is_particle ? 1 : 0;
      }
      if (lower_case_words > 1 && !is_of_venue) return void(result_.surplus = text_.text_of(sentence));
    }
  }

  // If the list was split wrongly, a second reference may follow. It must not be confirmed along with this
  // one.
  void find_second_reference() {
    constexpr std::size_t least_unexplained_words = 6;
    const std::string known = known_words();
    const auto is_year = [](const PrintedWord& one) { return year_in(one.word) != 0; };
    const auto dated = static_cast<std::size_t>(std::ranges::find_if(words_, is_year) - words_.begin());
    for (const Stretch sentence :
         text_.parts({std::min(std::max(rest_, dated) + 1, words_.size()), words_.size()}, Break::Stop)) {
      const Stretch rest{sentence.first, words_.size()};
      const auto words = std::span(words_).subspan(rest.first);
      if (words.front().before != Break::Stop || is_venue_filler(words.front().word) ||
          is_one_of_words(words.front().word, known))
        continue;
      std::size_t unexplained = 0;
      for (std::size_t i = rest.first; i < rest.last; ++i) unexplained += is_unexplained(i, known) ? 1 : 0;
      const bool has_other_year = std::ranges::any_of(words, [&](const PrintedWord& one) {
        return is_year(one) && std::abs(year_in(one.word) - work_.year) > 1;
      });
      if (std::ranges::none_of(words, is_year) ||
          unexplained < least_unexplained_words * (has_other_year ? 1 : 2))
        return;
      const auto names_it = [&](Stretch part) {
        return part.first < rest.first && names_venue({part.first, std::min(part.last, rest.first)});
      };
      if (text_.parts(rest, Break::Stop).size() > 2 && std::ranges::any_of(venue_parts(rest_), names_it))
        return void(result_.surplus = text_.text_of(rest));
    }
  }

  /// The runs of words that may name a venue. A full stop does not end a run, since names are abbreviated.
  std::vector<Stretch> venue_parts(std::size_t from) const {
    std::vector<Stretch> parts;
    for (std::size_t i = from; i < words_.size(); ++i) {
      const std::string& word = words_[i].word;
      const bool goes_on =
          !parts.empty() && parts.back().last == i && text_.gap_before(i).find_first_of(",;:()") == npos;
      if (is_venue_filler(word) && !(goes_on && word == "in")) continue;
      if (!goes_on) parts.push_back({i, i});
      ++parts.back().last;
    }
    return parts;
  }

  // Whether `part` may name a venue. "Science" and "IEEE Computer" are journals, but "Elsevier Science" and
  // "IEEE Computer Society" are not.
  bool may_name_venue(Stretch part) const {
    const std::string words = folded(text_.text_of(part));
    if (contains_any(words, {"computer", "science"}) &&
        !contains_keyword(words, cue::publisher | cue::imprint))
      return true;
    return !std::ranges::all_of(std::span(words_).subspan(part.first, part.size()), is_neutral,
                                &PrintedWord::word);
  }

  // Drops the editors before the venue, as in "In: Quill, A. (ed.) SOUP" and "In A. Quill, editor, SOUP".
  void pass_over_editors(std::vector<Stretch>& parts) const {
    const auto mark = std::ranges::find_if(parts, [&](Stretch part) {
      return part.size() == 1 && is_keyword(words_[part.first].word, cue::editor);
    });
    if (mark != parts.end() && mark + 1 != parts.end() &&
        std::none_of(parts.begin(), mark, [&](Stretch part) { return part.size() > 5 || names_venue(part); }))
      parts.erase(parts.begin(), mark + 1);
  }

  // A sentence that stands between the title and the venue is no part of the venue's name.
  Stretch without_leading_sentence(Stretch part) const {
    const Stretch lead = text_.parts(part, Break::Stop).front();
    if (lead.size() < 2 || lead.last == part.last) return part;
    const std::string known = known_words();
    for (std::size_t i = lead.first; i < lead.last; ++i) {
      const std::string& word = words_[i].word;
      if (is_word_of_venues(word) || (!is_stop_word(word) && !is_unexplained(i, known))) return part;
    }
    return names_venue({lead.last, part.last}) ? Stretch{lead.last, part.last} : part;
  }

  std::string read_venue() const {
    if (parts_.title.size() == 0) return given_.venue;
    std::vector<Stretch> parts = venue_parts(rest_);
    const std::string rest = folded(text_.text_of({rest_, words_.size()}), "");
    const std::string& volume = facts_.volume_title;
    if (!volume.empty() && contains(rest, folded(volume, ""))) return volume;
    if (!is_preprint(work_) && contains(work_.venue, ",") && contains(rest, folded(work_.venue, "")))
      return work_.venue;
    pass_over_editors(parts);
    std::string named;
    for (const Stretch part : parts) {
      const std::string name(text_.text_of(without_leading_sentence(part)));
      // Prefer a known name of the venue to a loose match, such as "Machine Learning" for ICML.
      if (!is_preprint(work_) && names_venue(part) &&
          (named.empty() ||
           (!is_name_among(named, work_.venue_names) && is_name_among(name, work_.venue_names))))
        named = name;
    }
    // The track may be in a separate part, as in "ICLR (Workshop Track)".
    for (const Stretch part : parts) {
      const std::string both = join({named, text_.text_of(part)}, " ");
      if (!named.empty() && parse_venue_title(both).track != Track::Main &&
          fit_of_venue(both) == Fit::Different)
        return both;
    }
    if (!named.empty()) return named;
    std::erase_if(parts, [&](Stretch part) { return !may_name_venue(part); });
    if (parts.empty()) return {};
    if (cites_preprint({.venue = std::string(text_.text_of(parts.front()))})) return "arXiv";
    // A name may have commas and numbers of its own, so it runs to the end of its sentence.
    Stretch all{parts.front().first, parts.front().last};
    for (const Stretch part : std::span(parts).subspan(1)) {
      if (words_[part.first].before == Break::Stop) break;
      all.last = part.last;
    }
    const bool may_be_right = fit_of_venue(text_.text_of(all)) != Fit::Different;
    return std::string(text_.text_of(may_be_right ? all : parts.front()));
  }

  /// The first range of numbers that may be pages. Skips a conference's days, the parts of an ISBN and ranges
  /// of years.
  std::string read_any_range() const {
    const auto is_month = [&](std::size_t i) {
      return i < words_.size() && month_number(words_[i].word) != 0;
    };
    for (std::size_t i = std::max<std::size_t>(rest_, 1); i < words_.size(); ++i) {
      if (text_.starts_range(i) && !is_month(i - 1) && !is_month(i + 2) && !is_dash(text_.gap_before(i)) &&
          !is_dash(text_.gap_before(i + 2)) && !contains(text_.gap_before(i), "(") &&
          !is_keyword(words_[i - 1].word, cue::issue | cue::standard_number) && year_in(words_[i].word) == 0)
        return words_[i].word + '-' + words_[i + 1].word;
    }
    return {};
  }

  void read_misprinted_year() {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const std::string& word = words_[i].word;
      if (!parts_.title.holds(i) && word.size() == 5 && is_number(word) &&
          year_in(word.substr(0, 4)) >= 1900 && !text_.starts_range(i) &&
          !(i > 0 && text_.starts_range(i - 1)) && word != work_.pages && word != work_.volume)
        return void(result_.misprinted_year = word);
    }
  }

  const PrintedText& text_;
  const std::vector<PrintedWord>& words_;
  const Record& work_;
  /// A copy without the index look-ups, which are too slow to run for each candidate venue.
  IndexFacts facts_;
  PrintedParts parts_;
  PrintedFields result_;
  Record& given_;
  std::size_t rest_;  ///< The first word after the title and the byline.
};

}  // namespace

Description PrintedFields::description() const {
  Description described(record);
  described.has_others = has_others;
  described.printed_byline = uncut_byline;
  if (record.year == 0) described.year = misprinted_year;
  return described;
}

PrintedFields read_fields(const PrintedText& text, const Description& work) {
  return FieldReader(text, work).read();
}

}  // namespace citedex
