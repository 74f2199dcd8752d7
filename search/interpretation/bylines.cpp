#include <fmt/format.h>

#include "search/interpretation/runs.h"
#include "search/ranking/constants.h"

namespace citedex {
namespace {

/// Names come first in a citation, so a later "and" belongs to a title.
constexpr std::size_t last_place_of_and = 5;

bool may_be_name(const Query& clause) {
  bool is_plain = clause.kind == Query::Kind::Word || clause.kind == Query::Kind::Either;
  for_each_sought_leaf(clause, [&](const Query& leaf) {
    is_plain = is_plain && leaf.kind == Query::Kind::Word && leaf.field == Field::Any;
  });
  return is_plain;
}

Query as_author(Query clause) {
  if (clause.children.empty()) clause.field = Field::Author;
  for (Query& child : clause.children) child = as_author(std::move(child));
  return clause;
}

// False only for a word that no name has. This rules out most titles with "and" without a search.
bool is_in_some_name(const Generation& generation, const Query& clause) {
  if (clause.kind != Query::Kind::Word) return true;
  const Term term = look_up_terms(generation, clause).front();
  return std::ranges::any_of(generation.segments(), [&](const PlacedSegment& segment) {
    return std::ranges::any_of(term.segments[segment.index].forms, [&](const Form& form) {
      return !segment->word_names[form.words.begin].empty();
    });
  });
}

void read_et_al(Pass& pass, Run& run, std::size_t name) {
  // Give "et al" almost no weight, so that a title that quotes the citation does not outrank the cited work.
  run[name + 1].weight = run[name + 2].weight = 0.01;
  Query author = as_author(run[name]);
  Query words = take_clauses(run, name, 3);
  run[name] = Query{.kind = Query::Kind::Either, .children = {std::move(author), std::move(words)}};
  pass.descend(run[name]);
}

void read_and(Pass& pass, Run& run, std::size_t name) {
  Engine& engine = pass.engine;
  if (!is_in_some_name(engine.generation(), run[name]) ||
      !is_in_some_name(engine.generation(), run[name + 2]))
    return;
  Query authors = Query::branch(Query::Kind::And, {as_author(run[name]), as_author(run[name + 2])});
  Run others = {authors};
  for (std::size_t at = 0; at < run.size(); ++at) {
    if ((at < name || at > name + 2) && may_be_name(run[at])) others.push_back(run[at]);
  }
  if (engine.count(Plan(engine.generation(), Query::branch(Query::Kind::And, std::move(others)))) == 0)
    return;
  // "Tarn and Plaum" usually cites a work with these two as its first authors, in this order, so such works
  // get extra points.
  Query first_two =
      Query::value(Field::FirstAuthor, fmt::format("{} and {}", word_of(run[name]), word_of(run[name + 2])));
  first_two.points = ranking.points_for_first_two;
  const bool are_words = !word_of(run[name]).empty() && !word_of(run[name + 2]).empty();
  Query words = take_clauses(run, name, 3);
  run[name] = either(authors, std::move(words));
  if (are_words)
    run[name].children.push_back(Query::branch(Query::Kind::And, {std::move(authors), std::move(first_two)}));
  pass.descend(run[name]);
}

}  // namespace

void add_bylines(Pass& pass, Run& run) {
  for (std::size_t at = 0; at + 2 < run.size(); ++at) {
    if (word_of(run[at + 1]) == "et" && word_of(run[at + 2]) == "al" && may_be_name(run[at])) {
      read_et_al(pass, run, at);
    } else if (word_of(run[at + 1]) == "and" && at < last_place_of_and && may_be_name(run[at]) &&
               may_be_name(run[at + 2])) {
      read_and(pass, run, at);
    }
  }
}

}  // namespace citedex
