// Compares years, pages, volumes, issues, editions and types.
#include <algorithm>

#include "analysis/keywords/keywords.h"
#include "analysis/text/slices.h"
#include "analysis/words/tokens.h"
#include "corpus/comparison/comparers.h"
#include "corpus/comparison/preprints.h"

namespace citedex {
namespace {

/// A parsed page range, with "435-47" expanded to 435-447. dblp writes an article number or a supplement
/// before each page: "12:1-12:30", "S2/5-S2/34".
struct PageRange {
  explicit PageRange(std::string_view pages) {
    const auto ends = split(pages.substr(0, pages.find_first_of(",(")), "-");
    if (ends.empty()) return;
    const auto page = [](std::string_view text) {
      return lower_ascii(trim(text.substr(text.find_first_of(":/") + 1)));
    };
    if (contains(ends.front(), ":")) article = ends.front().substr(0, ends.front().find(':'));
    first = page(ends.front());
    if (ends.size() == 1) return;
    last = page(ends.back());
    last.insert(0, first, 0, first.size() - std::min(first.size(), last.size()));
  }

  bool is_number_of(const PageRange& other) const { return last.empty() && first == other.article; }
  int start() const { return parse_integer(first).value_or(0); }
  int length() const { return parse_integer(last).value_or(0) - start(); }

  std::string article;
  std::string first;
  std::string last;  ///< Empty for a single page or number.
};

Fit fit_different_first_page(const PageRange& given, const PageRange& listed) {
  // One database gives an article's number where another counts its pages from 1.
  const PageRange& range = given.last.empty() ? listed : given;
  if (given.last.empty() != listed.last.empty() && range.first == "1") return Fit::Unknown;
  // Some proceedings are paginated once in print and once online.
  const bool is_repaginated =
      listed.length() == given.length() && !given.last.empty() &&
      (listed.first == "1" || std::abs(given.start() - listed.start()) <= given.length() * 2);
  return listed.last.empty() || is_repaginated ? Fit::Similar : Fit::Different;
}

std::string edition_number(std::string_view edition) {
  for (const std::string& word : words_of(edition)) {
    if (is_digit(word.front())) return word.substr(0, word.find_first_not_of("0123456789"));
    if (const int number = keyword_number(word, cue::ordinal); number != 0) return std::to_string(number);
  }
  return std::string(edition);
}

}  // namespace

Fit compare_years(const Description& given, const Description& work) {
  constexpr int years_of_revision = 3;
  const Record& listed = work.record;
  if (listed.year == 0 || !is_number(given.year)) return Fit::Unknown;
  const int later = given.record.year - listed.year;
  if (later == 0) return Fit::Same;
  if (given.year == extra_of(listed, "print-year")) return Fit::Variant;
  // A DOI often contains the year in which the article went online.
  const bool may_be_online_year =
      later < 0 && later >= -2 && listed.type == "article" &&
      std::ranges::count(split(after(listed.doi, "/"), "./-_()"), given.year) != 0;
  const bool may_be_of_version = is_preprint(listed)
                                     ? later > 0 && later <= years_of_revision
                                     : given.record.year != 0 && later <= 1 && cites_preprint(given.record);
  if (may_be_online_year || may_be_of_version) return Fit::Doubtful;
  return std::abs(later) == 1 ? Fit::Slip : Fit::Different;
}

Fit compare_pages(std::string_view given, std::string_view listed) {
  const PageRange ours(given);
  const PageRange theirs(listed);
  if (ours.first.empty() || theirs.first.empty()) return Fit::Unknown;
  if (ours.is_number_of(theirs)) return Fit::Same;
  if (theirs.is_number_of(ours)) return Fit::Doubtful;
  if (!ours.article.empty() && !theirs.article.empty() && ours.article != theirs.article)
    return Fit::Different;
  if (ours.first != theirs.first) return fit_different_first_page(ours, theirs);
  // An article may continue on later pages, which catalogues do not list.
  if (contains(given, ",") && folded(given) != folded(listed)) return Fit::Doubtful;
  if (ours.last.empty() || ours.last == (theirs.last.empty() ? theirs.first : theirs.last)) return Fit::Same;
  return theirs.last.empty() || theirs.length() < 0 ? Fit::Doubtful : Fit::Slip;
}

bool ends_a_page_early(std::string_view given, std::string_view listed) {
  const PageRange ours(given);
  const PageRange theirs(listed);
  return ours.first == theirs.first && !ours.last.empty() && ours.length() + 1 == theirs.length();
}

Fit compare_labels(std::string_view given, std::string_view listed) {
  if (given.empty() || listed.empty()) return Fit::Unknown;
  const auto plain = [](std::string_view label) {
    std::string text = folded(label);
    if (const auto lead = leading_keyword(text, cue::volume | cue::issue); lead != 0 && lead < text.size())
      text.erase(0, lead + 1);
    return text.erase(0, std::min(text.find_first_not_of('0'), text.size()));
  };
  if (plain(given) == plain(listed)) return Fit::Same;
  const auto ours = numbers_and_words(given);
  const auto theirs = numbers_and_words(listed);
  const bool span_alike =
      ours.size() > 1 && theirs.size() > 1 && ours.front() == theirs.front() && ours.back() == theirs.back();
  if (span_alike || std::ranges::count(theirs, given) != 0) return Fit::Variant;
  // The given "C-34" or "1-2" may just be more exact than the listed "34" or "1".
  return std::ranges::count(ours, listed) != 0 ? Fit::Doubtful : Fit::Different;
}

Fit compare_editions(std::string_view given, std::string_view listed) {
  if (given.empty() || listed.empty()) return Fit::Unknown;
  return compare_labels(edition_number(given), edition_number(listed));
}

// Sources disagree about what is an article and what a conference paper, but a thesis or a book is neither.
Fit compare_types(const Record& given, const Record& work) {
  const auto is_whole = [](const Record& record) {
    return is_one_of_words(record.type, " book phdthesis mastersthesis techreport ");
  };
  const auto is_part = [](const Record& record) {
    return !record.venue.empty() && is_one_of_words(record.type, " article inproceedings incollection ");
  };
  if ((is_whole(given) && is_part(work)) || (is_whole(work) && is_part(given))) return Fit::Different;
  if (given.type == work.type) return Fit::Unknown;
  // A talk, a web page or a supplement may have the title of a paper.
  const bool is_informal = given.venue.empty() && !cites_preprint(given) &&
                           is_one_of_words(given.type, " misc unpublished manual booklet ");
  return is_informal || (is_whole(given) && is_whole(work)) ? Fit::Similar : Fit::Unknown;
}

}  // namespace citedex
