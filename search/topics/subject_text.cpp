#include "search/topics/subject_text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "analysis/text/ascii.h"
#include "analysis/words/acronyms.h"
#include "analysis/words/stop_words.h"
#include "indexer/store/terms/stems.h"
#include "search/correction/respelling.h"
#include "search/deadline.h"
#include "search/lookup/glossary.h"
#include "search/plan/term.h"
#include "search/topics/constants.h"

namespace citedex {
namespace {

Query stem_leaf(const std::string& word) {
  Query leaf = Query::word(word);
  leaf.reach = Query::Reach::Stem;
  return leaf;
}

// These light verbs and comparatives suit any subject, yet few titles have them, so their rarity overrates
// them. Right after a word of the subject, some are nouns: "decision making", "energy use".
bool is_filler(std::string_view word, bool follows_subject) {
  constexpr std::string_view always =
      " become becomes better cheaper easier faster get gets getting give gives keep keeps let lets made "
      "make makes put puts quicker take takes tries try trying used uses ";
  constexpr std::string_view unless_noun =
      " becoming giving keeping letting making putting speeding taking use ";
  return is_one_of_words(word, always) || (!follows_subject && is_one_of_words(word, unless_noun));
}

class SubjectReader {
 public:
  explicit SubjectReader(const Generation& generation) : generation_(generation) {}

  SubjectText read(std::string_view text, bool is_typed) && {
    const std::vector<Token> tokens = tokenize(text);
    std::vector<WordRole> roles = roles_of(text, tokens);
    if (std::ranges::count(roles, WordRole::Subject) == 0) std::ranges::fill(roles, WordRole::Subject);
    may_respell_ = is_typed && tokens.size() <= topics.most_words;
    std::vector<std::string> run;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (roles[i] != WordRole::Subject) {
        run.clear();
        continue;
      }
      const Token& token = tokens[i];
      const double worth =
          std::pow(static_cast<double>(position_ + 1), is_typed ? -topics.position_decay : 0) *
          (is_filler(token.word, !run.empty()) ? topics.filler_worth : 1);
      if (token.is_variant) {
        add(token.word, worth * topics.variant_worth);
        continue;
      }
      ++position_;
      previous_ = add_after(previous_, known_spelling(token.word), worth);
      run.push_back(token.word);
      add_acronym(run, worth);
      const auto typed = text.substr(token.begin, token.end - token.begin);
      if (std::ranges::count_if(typed, is_upper) > 1)
        add_long_form(token.word.substr(0, token.word.size() - (is_plural_acronym(typed) ? 1 : 0)), worth);
    }
    return std::move(*this).heaviest();
  }

 private:
  using Place = std::optional<std::size_t>;

  struct Word {
    std::string text;
    double rarity = 0;
    double occurrences = 0;
    double weight() const {
      return std::min(occurrences, std::pow(occurrences, topics.repeat_exponent)) *
             std::pow(rarity, topics.rarity_exponent);
    }
  };

  Place place_of(const std::string& word) {
    const auto [entry, is_new] = places_.try_emplace(stem(word));
    if (!is_new) return entry->second;
    Deadline::check();
    if (const Term term = look_up_terms(generation_, stem_leaf(word)).front(); term.frequency != 0) {
      entry->second = words_.size();
      words_.push_back({word, term.rarity});
    }
    return entry->second;
  }

  Place add(const std::string& word, double worth) {
    const Place place = place_of(word);
    if (place) words_[*place].occurrences += worth;
    return place;
  }

  Place add_after(Place previous, const std::string& word, double worth) {
    const Place place = add(word, worth);
    if (place && previous && *place != *previous) neighbours_.emplace(*previous, *place);
    return place;
  }

  // Corrects an unknown word. Short words are left alone, since one edit may well give another subject.
  std::string known_spelling(const std::string& word) {
    constexpr std::size_t fewest_letters = 5;
    if (!may_respell_ || place_of(word)) return word;
    const auto near =
        word.size() < fewest_letters ? std::vector<Respelling>() : respellings_within(generation_, word, 1);
    const auto merit = [&](const Respelling& one) {
      return one.probability * static_cast<double>(works_holding(generation_, one.text));
    };
    if (const auto best = std::ranges::max_element(near, {}, merit); best != near.end() && merit(*best) > 0) {
      note(word, best->text);
      return best->text;
    }
    if (std::ranges::count(subject_.unknown, word) == 0) subject_.unknown.push_back(word);
    return word;
  }

  /// The sense that most works give for `from`, or "".
  std::string usual_sense(Gloss gloss, std::string_view from) const {
    const std::vector<Sense> senses = senses_of(generation_, gloss, from);
    std::size_t works = 0;
    for (const Sense& sense : senses) works += sense.works;
    return works > 1 && 2 * senses.front().works > works ? senses.front().text : "";
  }

  void add_long_form(const std::string& acronym, double worth) {
    const std::string long_form = usual_sense(Gloss::LongForm, acronym);
    if (long_form.empty()) return;
    Place previous;
    const std::vector<std::string> words = subject_words(long_form);
    for (const std::string& word : words)
      previous = add_after(previous, word, worth * topics.acronym_worth / static_cast<double>(words.size()));
    note(acronym, long_form);
  }

  // Adds the acronym of the run's last three to five words. Two letters have too many other meanings.
  void add_acronym(std::span<const std::string> run, double worth) {
    for (std::size_t length = 3; length <= std::min<std::size_t>(run.size(), 5); ++length) {
      const auto last = run.last(length);
      const std::string long_form = long_form_of(std::vector<std::string_view>(last.begin(), last.end()));
      const std::string acronym = usual_sense(Gloss::Acronym, long_form);
      if (acronym.empty() || usual_sense(Gloss::LongForm, acronym) != long_form) continue;
      if (add(acronym, worth * topics.acronym_worth)) note(long_form, acronym);
    }
  }

  void note(const std::string& word, const std::string& to) {
    Expansion expansion{word, to};
    if (std::ranges::count(subject_.expansions, expansion) == 0)
      subject_.expansions.push_back(std::move(expansion));
  }

  SubjectText heaviest() && {
    std::vector<double> masses;
    double heaviest = 0;
    for (const Word& word : words_) {
      masses.push_back(word.weight() * word.rarity);
      heaviest = std::max(heaviest, word.weight());
    }
    std::ranges::sort(masses, std::greater());
    const double least = masses.size() > topics.most_words ? masses[topics.most_words - 1] : 0;
    std::map<std::size_t, std::size_t> kept;
    for (std::size_t place = 0; place < words_.size() && kept.size() < topics.most_words; ++place) {
      const Word& word = words_[place];
      if (word.weight() * word.rarity < least) continue;
      kept[place] = subject_.words.size();
      subject_.words.emplace_back(stem_leaf(word.text)).weight = word.weight() / heaviest;
    }
    for (const auto& [first, second] : neighbours_) {
      if (kept.contains(first) && kept.contains(second))
        subject_.neighbours.emplace(kept[first], kept[second]);
    }
    return std::move(subject_);
  }

  const Generation& generation_;
  bool may_respell_ = false;
  std::size_t position_ = 0;
  Place previous_;
  std::vector<Word> words_;
  std::map<std::string, Place> places_;  // By stem.
  std::set<std::pair<std::size_t, std::size_t>> neighbours_;
  SubjectText subject_;
};

}  // namespace

SubjectText read_subject(const Generation& generation, std::string_view text, bool is_typed) {
  return SubjectReader(generation).read(text, is_typed);
}

}  // namespace citedex
