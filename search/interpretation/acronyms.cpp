#include "analysis/words/acronyms.h"

#include "analysis/text/join.h"
#include "analysis/words/english.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "search/interpretation/runs.h"
#include "search/lookup/glossary.h"
#include "search/ranking/constants.h"

namespace citedex {
namespace {

constexpr std::size_t max_senses = 3;
/// An acronym needs one definition for this many uses. With fewer it is mostly an ordinary word, as "map" is.
constexpr std::size_t uses_per_definition = 400;

bool is_prose(Field field) {
  return field == Field::Any || field == Field::Title || field == Field::Abstract ||
         field == Field::Keyword || field == Field::Text;
}

class AcronymExpander {
 public:
  explicit AcronymExpander(const Pass& pass) : pass_(pass), generation_(pass.engine.generation()) {}

  void operator()(Run& run) const {
    for (std::size_t at = 0; at < run.size(); ++at) {
      if (add_acronym(run, at)) continue;
      const Query& leaf = run[at];
      if (leaf.kind != Query::Kind::Word || !is_prose(leaf.field) || leaf.weight != 1) continue;
      const std::string acronym = leaf.words.back();
      if (is_stop_word(acronym)) continue;
      add_long_forms(run[at], acronym, leaf.field);
    }
  }

 private:
  double rarity(std::string word) const {
    return look_up_terms(generation_, Query::word(std::move(word))).front().rarity;
  }

  double rarity(const std::vector<std::string>& words) const {
    double sum = 0;
    for (const std::string& word : words) sum += rarity(word);
    return sum;
  }

  std::vector<Sense> usual_senses(std::string_view acronym) const {
    std::vector<Sense> senses = senses_of(generation_, Gloss::LongForm, acronym);
    if (senses.empty()) return senses;
    const std::size_t uses = works_holding(generation_, acronym);
    // A single definition is enough if the acronym has no other sense.
    const std::size_t least =
        std::max({1 + uses / uses_per_definition, senses.front().works / 4,
                  senses.size() == 1 ? 1 : std::clamp<std::size_t>(senses.front().works, 2, 3)});
    std::erase_if(senses, [&](const Sense& sense) { return sense.works < least; });
    senses.resize(std::min(senses.size(), max_senses));
    return senses;
  }

  void add_long_forms(Query& clause, const std::string& acronym, Field field) const {
    for (const Sense& sense : usual_senses(acronym)) {
      Query phrase{.kind = Query::Kind::Phrase,
                   .field = field,
                   .words = words_of(sense.text),
                   .reach = Query::Reach::Forms};
      // A one-word long form is usually just the word that the letters were cut from.
      if (phrase.words.size() < 2) continue;
      // Skip a long form that the question already has, or it would count twice.
      const auto& question = pass_.question;
      if (std::search(question.begin(), question.end(), phrase.words.begin(), phrase.words.end()) !=
          question.end())
        continue;
      phrase.weight = ranking.expansion_worth * rarity(acronym) / rarity(phrase.words);
      clause = either(std::move(clause), std::move(phrase));
      pass_.note(acronym, sense.text);
    }
  }

  // The acronym must be unambiguous, or it would bring in the works of its other senses.
  bool stands_only_for(const std::string& acronym, const std::string& long_form) const {
    const std::vector<Sense> senses = acronym.size() < 3 ? std::vector<Sense>() : usual_senses(acronym);
    if (senses.size() != 1 || senses.front().text != long_form || senses.front().works < 2) return false;
    std::size_t definitions = 0;
    for (const Sense& sense : senses_of(generation_, Gloss::LongForm, acronym)) definitions += sense.works;
    return 3 * senses.front().works >= 2 * definitions;
  }

  // Adds the acronym of the longest long form that starts at `first`. Returns whether there is one.
  bool add_acronym(Run& run, std::size_t first) const {
    // A long form has several words.
    if (first + 1 == run.size()) return false;
    std::vector<std::string> words;
    std::optional<Field> field;
    Query acronym;
    std::vector<std::string> long_form;
    std::size_t clauses = 0;
    for (std::size_t at = first; at < run.size(); ++at) {
      bool is_words = run[at].kind == Query::Kind::Word || run[at].kind == Query::Kind::Either;
      for_each_sought_leaf(run[at], [&](const Query& leaf) {
        is_words = is_words && leaf.kind == Query::Kind::Word && leaf.field == field.value_or(leaf.field);
        field = leaf.field;
        words.push_back(american_spelling(word_of(leaf)));
      });
      if (!is_words || !field || !is_prose(*field)) break;
      if (at > first) {
        const std::string text = long_form_of(std::vector<std::string_view>(words.begin(), words.end()));
        for (const Sense& sense : senses_of(generation_, Gloss::Acronym, text)) {
          if (!stands_only_for(sense.text, text)) continue;
          acronym = Query::word(sense.text, *field);
          long_form = words;
          clauses = at - first + 1;
          break;
        }
      }
      if (at + 1 == run.size() || !starts_long_form(generation_, join(words, " "))) break;
    }
    if (clauses == 0) return false;

    pass_.note(join(long_form, " "), word_of(acronym));
    acronym.weight = ranking.expansion_worth * std::min(2.0, rarity(long_form) / rarity(acronym.words));
    Query widened = take_clauses(run, first, clauses);
    // Match the acronym only in prose fields, so that "GAN" does not find an author called Gan, or a venue.
    for (const Field prose : {Field::Title, Field::Keyword, Field::Abstract, Field::Text}) {
      if (acronym.field != Field::Any && acronym.field != prose) continue;
      widened = either(std::move(widened), acronym);
      widened.children.back().field = prose;
    }
    run[first] = std::move(widened);
    return true;
  }

  const Pass& pass_;
  const Generation& generation_;
};

}  // namespace

void expand_acronyms(Pass& pass, Run& run) { AcronymExpander{pass}(run); }

}  // namespace citedex
