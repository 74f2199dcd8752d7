#include "search/answer.h"

#include <algorithm>

#include "analysis/mojibake/mojibake.h"
#include "analysis/text/tokens.h"
#include "search/correction/correction.h"
#include "search/ranking/retrieval.h"

#include "analysis/text/join.h"
#include "search/interpretation/interpretation.h"
#include "search/lookup/name_lookup.h"
#include "search/query/hints.h"
#include "search/query/leaves.h"
#include "search/query/parser.h"
#include "search/ranking/order.h"

namespace citedex {
namespace {

using Kind = Query::Kind;

bool is_plain(const Query& query) {
  if (query.kind == Kind::And || query.kind == Kind::Either)
    return std::ranges::all_of(query.children, is_plain);
  return query.kind == Kind::Word && query.field == Field::Any;
}

std::string_view without_full_stop(std::string_view title) {
  title = trim(title);
  return title.ends_with('.') ? title.substr(0, title.size() - 1) : title;
}

// A title may hold what looks like syntax: "To Be OR NOT to Be", "O(|V|) Time", "Planning with A*".
bool is_pasted_title(Engine& engine, std::string_view text) {
  const auto docs = engine.generation().works_with(title_key(text));
  constexpr std::size_t max_read = 20;
  return std::ranges::any_of(std::span(docs).first(std::min(docs.size(), max_read)), [&](DocId doc) {
    return without_full_stop(engine.record(doc).title) == without_full_stop(text);
  });
}

/// A query's text with all that it is taken to mean.
struct Reading {
  Query query;
  std::vector<Expansion> expansions;
  bool is_title = false;
};

Reading interpret(Engine& engine, const std::string& text, const Request& request) {
  Reading reading{parse_query(text, request.any)};
  reading.is_title = !request.any && !is_plain(reading.query) && is_pasted_title(engine, text);
  if (reading.is_title) reading.query = Query::branch(Kind::And, word_clauses(text, Field::Any));
  if (!request.exact) add_bylines(engine, reading.query);
  add_spellings(engine.generation(), text, reading.query);
  if (!request.exact) expand_acronyms(engine.generation(), reading.query, reading.expansions);
  return reading;
}

// A filter's words mean what they would after its field's name in the query.
Query with_filters(Engine& engine, Reading& reading, const Request& request) {
  Query filters = parse_filters(request.filters);
  add_spellings(engine.generation(), {}, filters);
  if (!request.exact) expand_acronyms(engine.generation(), filters, reading.expansions);
  std::vector<Query> parts = {std::move(reading.query), std::move(filters), request.tree};
  if (request.main) parts.push_back(Query::value(Field::Track, name_of(Track::Main)));
  return Query::branch(Kind::And, std::move(parts));
}

void add_sought_words(const Query& query, std::vector<SoughtWord>& sought) {
  if (query.kind == Kind::Not) return;
  for (const Query& child : query.children) add_sought_words(child, sought);
  for (const auto& word : query.words) {
    const bool is_open = query.reach == Query::Reach::Prefix && &word == &query.words.back();
    sought.push_back(
        {query.field, word, query.kind == Kind::Prefix || is_open, query.reach == Query::Reach::Stem});
  }
  if (query.kind == Kind::Value &&
      (query.field == Field::Author || query.field == Field::FirstAuthor || query.field == Field::Venue)) {
    const Field field = query.field == Field::Venue ? Field::Venue : Field::Author;
    for (Token& token : tokenize(query.text)) sought.push_back({field, std::move(token.word)});
  }
}

std::string to_text(const Filter& filter) {
  return std::string(field_info(filter.field).name) + ":\"" + filter.value + '"';
}

// Moves into the query a lone filter that may be misspelt, so that one correction serves both.
std::pair<std::string, Request> with_filters_as_text(std::string text, Request request) {
  // After an open quote or a last operator, more text would mean something else.
  const bool is_closed = to_string(parse_query(text + " x")) ==
                         to_string(Query::branch(Kind::And, {parse_query(text), parse_query("x")}));
  if (!is_closed) return {std::move(text), std::move(request)};
  const auto filters = std::exchange(request.filters, {});
  for (const Filter& filter : filters) {
    const bool is_movable =
        std::ranges::count(filters, filter.field, &Filter::field) == 1 && !contains(filter.value, "\"");
    if (is_movable && filter.field == Field::Author) {
      append_piece(text, " ", to_text(filter));
    } else if (is_movable && filter.field == Field::Title) {
      append_piece(text, " ", "title:(" + filter.value + ')');
    } else {
      request.filters.push_back(filter);
    }
  }
  return {std::move(text), std::move(request)};
}

Reply answer_as_typed(Engine& engine, const std::string& text, const Request& request) {
  Reading reading = interpret(engine, text, request);
  if (!request.exact) {
    // These read works, which is too slow for each candidate of a correction.
    expand_initials(engine, reading.query, reading.expansions);
    expand_to_origin(engine, reading.query, reading.expansions);
  }
  const Plan plan(engine.generation(), with_filters(engine, reading, request));
  Retrieved found = retrieve(engine, plan, request);
  Reply reply{found.total, page_of_hits(engine, found.matches, request, &plan), std::move(found.facets)};
  if (request.explain) reply.tree = to_string(plan.query());
  add_sought_words(plan.query(), reply.sought);
  reply.expanded = std::move(reading.expansions);
  if (!reading.is_title) reply.hints = syntax_hints(text);
  return reply;
}

bool has_words(const Query& query) {
  return query.kind != Kind::Not && (!query.words.empty() || std::ranges::any_of(query.children, has_words));
}

// Then the words are right, and "none" is the true answer. Only a name that nobody has may still be a slip.
bool is_emptied_by_filters(Engine& engine, const std::string& text, const Request& request) {
  Query query = interpret(engine, text, request).query;
  if (query.kind != Kind::And) query = {.children = {std::move(query)}};
  const auto is_unknown_name = [&](const Query& clause) {
    return clause.kind == Kind::Value &&
           (clause.field == Field::Author || clause.field == Field::FirstAuthor) &&
           people_named(engine.generation(), clause.text).empty();
  };
  if (std::ranges::any_of(query.children, is_unknown_name)) return false;
  std::erase_if(query.children, [](const Query& clause) { return !has_words(clause); });
  return !query.children.empty() && engine.count(Plan(engine.generation(), std::move(query))) != 0;
}

// Names the filters that nothing meets even on their own.
void add_hints_for_no_match(Engine& engine, const Query& query, std::vector<std::string>& hints) {
  for (const Query& clause : query.kind == Kind::And ? std::span(query.children) : std::span(&query, 1)) {
    if (clause.kind == Kind::Value && engine.count(Plan(engine.generation(), clause)) == 0)
      hints.push_back("no record in the index matches " + to_string(clause));
  }
}

std::optional<Correction> find_correction(Engine& engine, const std::string& text, const Request& request,
                                          bool is_as_typed) {
  const CountMatches count = [&](const std::string& candidate) -> std::size_t {
    if (candidate.size() > max_query_bytes) return 0;
    Reading reading = interpret(engine, candidate, request);
    return engine.count(Plan(engine.generation(), with_filters(engine, reading, request)));
  };
  if (is_emptied_by_filters(engine, text, request)) return std::nullopt;
  if (is_as_typed) {
    if (auto key = read_citation_key(engine, text, count)) return key;
    if (is_plain(parse_query(text)) && !people_affiliated(engine.generation(), text).empty()) {
      if (Correction person{to_text({Field::Author, text})}; count(person.text) != 0) return person;
    }
    if (auto reference = reduce_reference(engine, text, count)) return reference;
  }
  // Mending would keep the pieces of another program's syntax, and drop what is sought.
  if (!syntax_hints(text).empty()) return std::nullopt;
  auto joined = join_words(engine, text, count);
  return joined ? joined : mend_words(engine, text, count);
}

}  // namespace

Reply answer(Engine& engine, const Request& request) {
  const std::string typed = repair_mojibake(request.query, TextKind::Prose).value_or(request.query);
  Reply reply = answer_as_typed(engine, typed, request);
  if (reply.total != 0 || request.exact || typed.size() + 2 > max_query_bytes) return reply;

  add_hints_for_no_match(engine, parse_query(typed), reply.hints);
  auto [text, rest] = with_filters_as_text(typed, request);
  auto correction =
      text.size() > max_query_bytes ? std::nullopt : find_correction(engine, text, rest, text == typed);
  if (!correction) return reply;
  rest.left_out = correction->dropped;
  Reply corrected = answer_as_typed(engine, correction->text, rest);
  corrected.corrected = std::move(correction->text);
  corrected.dropped = std::move(correction->dropped);
  corrected.hints = operator_hints(typed);
  return corrected;
}

}  // namespace citedex
