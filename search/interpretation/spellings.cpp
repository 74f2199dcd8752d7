#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "search/interpretation/runs.h"
#include "search/lookup/glossary.h"
#include "search/people/name_lookup.h"

namespace citedex {
namespace {

bool is_letters(std::string_view word) { return word.size() > 1 && std::ranges::all_of(word, is_lower); }

std::string whole_year(const std::string& digits) {
  return digits.size() == 4 ? digits : (digits < "50" ? "20" : "19") + digits;
}

class Spellings {
 public:
  explicit Spellings(Pass& pass) : pass_(pass), generation_(pass.engine.generation()) {}

  void operator()(Run& run) const {
    for (std::size_t at = 0; at < run.size(); ++at) {
      if (run[at].kind == Query::Kind::Word && is_homonym_number(word_of(run[at]))) at = read_person(run, at);
    }
    for (std::size_t at = 0; at < run.size(); ++at) {
      if (at + 1 < run.size() && is_one_word(run[at], run[at + 1])) {
        Query whole = Query::word(run[at].words.front() + run[at + 1].words.front(), run[at].field);
        const bool is_broken = is_letters(word_of(run[at + 1]));
        Query pieces = take_clauses(run, at, 2);
        run[at] = is_broken ? either(std::move(whole), std::move(pieces))
                            : either(std::move(pieces), std::move(whole));
        pass_.descend(run[at]);
      } else if (run[at].kind == Query::Kind::Word) {
        respell(run[at]);
        pass_.descend(run[at]);
      }
    }
  }

 private:
  static bool is_homonym_number(std::string_view word) {
    return word.size() == 4 && word.front() == '0' && is_number(word);
  }

  std::string_view typed(std::size_t begin, std::size_t end) const {
    return end > pass_.text.size() ? std::string_view() : pass_.text.substr(begin, end - begin);
  }

  bool is_indexed(std::string word) const {
    return look_up_terms(generation_, Query::word(std::move(word))).front().frequency != 0;
  }

  // Reads the longest known name before a homonym number as an author. Returns the index of the clause that
  // now holds the number.
  std::size_t read_person(Run& run, std::size_t number) const {
    constexpr std::size_t most_parts = 4;
    for (std::size_t first = number - std::min(number, most_parts); first + 1 < number; ++first) {
      std::string name;
      bool is_plain = true;
      for (const Query& clause : std::span(run).subspan(first, number - first + 1)) {
        is_plain = is_plain && clause.kind != Query::Kind::Not && clause.kind != Query::Kind::Or;
        for_each_sought_leaf(clause, [&](const Query& leaf) {
          is_plain = is_plain && leaf.kind == Query::Kind::Word && leaf.field == Field::Any;
          name.append(word_of(leaf)) += ' ';
        });
      }
      name.pop_back();
      if (!is_plain || people_named(generation_, name).empty()) continue;
      Query words = take_clauses(run, first, number - first + 1);
      run[first] = either(std::move(words), Query::value(Field::Author, name));
      pass_.descend(run[first]);
      return first;
    }
    return number;
  }

  bool is_one_word(const Query& first, const Query& second) const {
    if (!is_letters(word_of(first)) || word_of(second).empty() || first.field != second.field ||
        first.end >= second.begin)
      return false;
    const auto gap = typed(first.end, second.begin);
    const bool is_broken =
        gap.size() > 1 && gap.front() == '-' && trim(gap) == "-" && is_letters(word_of(second));
    const bool is_version = gap == " " && is_number(word_of(second)) && word_of(second).size() < 4;
    return (is_broken || is_version) && is_indexed(first.words.front() + second.words.front());
  }

  void respell(Query& leaf) const {
    const std::string word = leaf.words.front();
    const auto before = typed(0, leaf.begin);
    if (word.size() == 2 && is_number(word) && (before.ends_with('\'') || before.ends_with("’"))) {
      Query year = Query::word(whole_year(word), leaf.field);
      leaf = either(std::move(year), std::move(leaf));
    } else if (const auto parts = numbers_and_words(word); parts.size() == 2 && is_ascii(word) &&
                                                           is_letters(parts.front()) &&
                                                           leaf.end - leaf.begin == word.size()) {
      Query apart{Query::Kind::Phrase, leaf.field, {parts.begin(), parts.end()}};
      leaf = either(std::move(leaf), std::move(apart));
      // Read "osdi04" and "osdi2004" as a venue and a year.
      if (const auto digits = std::string(parts.back());
          (digits.size() == 2 || digits.size() == 4) && !is_indexed(word)) {
        leaf.children.push_back(Query::branch(
            Query::Kind::And,
            {Query::word(std::string(parts.front()), Field::Venue), Query::word(whole_year(digits))}));
      }
    } else if (word.size() == 5 && is_number(word.substr(0, 4)) && word.back() < 'g' &&
               !is_digit(word.back())) {
      leaf = either(Query::word(word.substr(0, 4), leaf.field), leaf);
    } else if (word.ends_with('s') && leaf.words.size() == 1) {
      for (const Sense& singular : senses_of(generation_, Gloss::Singular, word)) {
        // Most uses must be plurals: "gis" is not read as "gi" because a few titles write "GIs".
        if (2 * singular.works >= works_holding(generation_, word)) leaf.words.push_back(singular.text);
      }
    }
  }

  Pass& pass_;
  const Generation& generation_;
};

}  // namespace

void add_spellings(Pass& pass, Run& run) { Spellings{pass}(run); }

}  // namespace citedex
