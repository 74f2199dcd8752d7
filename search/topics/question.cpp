#include "search/topics/question.h"

#include <algorithm>
#include <set>

#include "analysis/text/slices.h"
#include "analysis/words/stop_words.h"
#include "indexer/store/terms/stems.h"
#include "search/correction/suspects.h"
#include "search/ranking/retrieval.h"

namespace citedex {
namespace {

enum class Wording { Keywords, Question, Sentence, Prose };

bool is_year(std::string_view word) {
  return word.size() == 4 && is_number(word) && (word.starts_with("19") || word.starts_with("20"));
}

bool opens_question(std::span<const Token> tokens, std::span<const WordRole> roles) {
  if (is_one_of_words(tokens.front().word, " how what which why where who ")) return true;
  // A leading verb needs a second stop word, which "can bus security" and "do loops" lack.
  const bool is_inverted =
      roles.front() == WordRole::Small &&
      is_one_of_words(tokens.front().word, " are can could do does has have i is should would ");
  return (is_inverted && std::ranges::count(roles, WordRole::Small) > 1) ||
         std::find(roles.begin(), std::ranges::find(roles, WordRole::Subject), WordRole::Asking) !=
             std::ranges::find(roles, WordRole::Subject);
}

Wording wording_of(std::string_view text) {
  constexpr std::size_t words_of_sentence = 8;
  constexpr std::size_t words_of_prose = 50;
  // Most queries have one or two words, and need none of the analysis below.
  if (std::ranges::count(text, ' ') < 2) return Wording::Keywords;
  std::vector<Token> tokens = tokenize(text);
  std::erase_if(tokens, [](const Token& token) { return token.is_variant; });
  const std::vector<WordRole> roles = roles_of(text, tokens);
  const auto subject = static_cast<std::size_t>(std::ranges::count(roles, WordRole::Subject));
  const std::size_t small = tokens.size() - subject;
  const auto capitals = static_cast<std::size_t>(
      std::ranges::count_if(tokens, [&](const Token& token) { return is_upper(text[token.begin]); }));
  if (subject == 0) return Wording::Keywords;
  const bool has_operators = contains(text, " OR ") || contains(text, " AND ") || contains(text, "\" or \"");
  if (tokens.size() >= words_of_prose && 5 * small >= tokens.size() && 3 * capitals < tokens.size() &&
      (!has_operators || contains(text, ". ")))
    return Wording::Prose;
  const bool is_reference = 4 * capitals >= tokens.size() && contains_any(text, {", ", ". "}) &&
                            std::ranges::any_of(tokens, is_year, &Token::word);
  if (has_operators || is_reference) return Wording::Keywords;
  if (opens_question(tokens, roles) || (small != 0 && trim(text).ends_with('?'))) return Wording::Question;
  return tokens.size() >= words_of_sentence && 5 * small >= tokens.size() ? Wording::Sentence
                                                                          : Wording::Keywords;
}

using Stems = std::set<std::string>;

Stems stems_of(std::string_view text) {
  Stems stems;
  for (const std::string& word : words_of(text)) {
    if (!is_stop_word(word)) stems.insert(stem(word));
  }
  return stems;
}

double share_among(const Stems& some, const Stems& all) {
  const auto held = std::ranges::count_if(some, [&](const std::string& one) { return all.contains(one); });
  return some.empty() ? 0 : static_cast<double>(held) / static_cast<double>(some.size());
}

// Whether the text is a work's title with a typo or two, or a reference to that work.
bool recalls_work(Engine& engine, std::string_view text) {
  constexpr std::size_t works_looked_at = 5;
  constexpr double most = 0.75;
  std::vector<Query> words;
  for (std::string& word : subject_words(text)) words.push_back(Query::word(std::move(word)));
  const Stems typed = stems_of(text);
  const Plan plan(engine.generation(), Query::branch(Query::Kind::Or, std::move(words)));
  return std::ranges::any_of(best_matches(engine, plan, works_looked_at), [&](const Hit& hit) {
    const Record record = engine.record(hit.doc);
    std::string byline;
    for (const Contributor& author : record.authors) byline += author.name + ' ';
    if (share_among(stems_of(record.title), typed) < most) return false;
    return share_among(stems_of(byline), typed) > 0 ||
           share_among(typed, stems_of(record.title + ' ' + record.venue)) >= most;
  });
}

bool is_part_of_title(Engine& engine, std::string_view text) {
  const Query phrase{Query::Kind::Phrase, Field::Title, words_of(text)};
  return engine.count(Plan(engine.generation(), phrase)) != 0;
}

bool is_quoted(const Query& leaf, std::string_view text) {
  return leaf.kind == Query::Kind::Phrase && std::ranges::count(text.substr(0, leaf.begin + 1), '"') % 2 == 1;
}

bool is_filter(const Query& clause) {
  return clause.kind == Query::Kind::Value || clause.kind == Query::Kind::Years;
}

// Whether the tree only restricts a search to some works. With any other tree, as in cited-by, the words just
// narrow a list.
bool is_mere_scope(const Query& tree) {
  return tree.works != nullptr ||
         (tree.kind == Query::Kind::And && std::ranges::all_of(tree.children, is_mere_scope));
}

// Separates the subject's words from the conditions. In prose, dashes, quotes and colons are punctuation and
// not syntax.
Question split_question(const Query& tree, std::string_view text, bool is_prose) {
  Question question{is_prose ? std::string(text) : std::string(text.size(), ' ')};
  std::vector<Query> conditions;
  for (const Query& clause : clauses_of(tree)) {
    bool binds = is_filter(clause) || (clause.kind == Query::Kind::Not && !is_prose);
    for_each_sought_leaf(clause, [&](const Query& leaf) {
      if (is_prose) return;
      binds = binds || leaf.field != Field::Any || leaf.kind == Query::Kind::Prefix || is_quoted(leaf, text);
      if (is_filter(leaf) || leaf.end > text.size()) return;
      // Keep the character after the word, which marks a compound or the end of a sentence.
      const auto typed = text.substr(leaf.begin, leaf.end - leaf.begin + 1);
      question.text.replace(leaf.begin, typed.size(), typed);
    });
    if (binds) conditions.push_back(clause);
  }
  question.conditions = Query::branch(Query::Kind::And, std::move(conditions));
  return question;
}

}  // namespace

std::optional<Question> read_question(Engine& engine, const Query& tree, std::string_view text,
                                      const Request& request) {
  if (request.exact || (!request.topic && (request.any || !is_mere_scope(request.tree)))) return std::nullopt;
  const Wording wording = wording_of(text);
  if (!request.topic &&
      (wording == Wording::Keywords || !engine.generation().works_with(title_key(text)).empty()))
    return std::nullopt;
  Question question = split_question(tree, text, wording == Wording::Prose);
  if (words_of(question.text).empty()) return std::nullopt;
  if (request.topic || wording == Wording::Prose) return question;
  if (is_part_of_title(engine, question.text)) return std::nullopt;
  if (wording == Wording::Sentence && recalls_work(engine, question.text)) return std::nullopt;
  return question;
}

std::optional<std::string> as_question(Engine& engine, const Query& tree, std::string_view text) {
  constexpr std::size_t least_words = 3;
  const Generation& generation = engine.generation();
  std::size_t known = 0;
  for (const Suspect& suspect : find_suspects(generation, {tree, text})) {
    if (suspect.is_name || is_number(suspect.word) || is_byline(generation, suspect)) return std::nullopt;
    known += suspect.may_be_dropped && suspect.frequency != 0 && !is_stop_word(suspect.word) ? 1 : 0;
  }
  if (known < least_words || recalls_work(engine, text)) return std::nullopt;
  return "papers on " + std::string(trim(text));
}

}  // namespace citedex
