#include "search/answers/answer.h"

#include <algorithm>

#include "analysis/mojibake/mojibake.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "search/answers/rows.h"
#include "search/correction/advice.h"
#include "search/correction/correction.h"
#include "search/interpretation/interpretation.h"
#include "search/interpretation/optional_words.h"
#include "search/lookup/glossary.h"
#include "search/people/name_lookup.h"
#include "search/plan/names.h"
#include "search/query/hints.h"
#include "search/query/leaves.h"
#include "search/query/parser.h"
#include "search/query/review_strings.h"
#include "search/topics/question.h"
#include "search/topics/standard_works.h"
#include "search/topics/topic_search.h"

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

Query interpreted(Engine& engine, SourcedQuery query, const Request& request, Widening widening,
                  std::vector<Expansion>& expansions) {
  if (request.exact) widening = Widening::Spellings;
  Query tree = interpret(engine, request.any ? with_any_word(std::move(query.tree)) : std::move(query.tree),
                         query.text, widening, expansions);
  if (widening == Widening::Spellings || request.any) return tree;
  std::ranges::move(optional_words(engine.generation(), query.text), std::back_inserter(query.optional));
  make_optional(tree, query.optional);
  return tree;
}

// A filter's words mean what they would after its field's name in the query.
Query filters_of(Engine& engine, const Request& request, std::vector<Expansion>& expansions) {
  std::vector<Query> parts = {interpret(engine, parse_filters(request.filters), {},
                                        request.exact ? Widening::Spellings : Widening::Words, expansions),
                              request.tree};
  if (request.main) parts.push_back(Query::value(Field::Track, name_of(Track::Main)));
  return Query::branch(Kind::And, std::move(parts));
}

Query both(Query query, Query filters) {
  std::vector<Query> parts;
  parts.push_back(std::move(query));
  parts.push_back(std::move(filters));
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

// Moves each lone author or title filter into the query text, so that spelling correction covers it too.
std::pair<std::string, Request> with_filters_as_text(std::string text, Request request) {
  // After an unclosed quote or a trailing operator, appended text would change its meaning.
  if (request.filters.empty() ||
      to_string(parse_query(text + " x")) != to_string(both(parse_query(text), Query::word("x"))))
    return {std::move(text), std::move(request)};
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

Plan plan_for(Engine& engine, SourcedQuery query, const Request& request, Widening widening,
              std::vector<Expansion>& expansions) {
  Query words = interpreted(engine, std::move(query), request, widening, expansions);
  return {engine.generation(), both(std::move(words), filters_of(engine, request, expansions))};
}

Reply find_words(Engine& engine, Query words, const Request& request) {
  std::vector<Expansion> expansions;
  const Plan plan(engine.generation(), both(std::move(words), filters_of(engine, request, expansions)));
  Reply reply = find_rows(engine, plan, request);
  if (request.explain) reply.tree = to_string(plan.query());
  add_sought_words(plan.query(), reply.sought);
  reply.expanded = std::move(expansions);
  reply.names = names_in(engine.generation(), plan);
  return reply;
}

Reply answer_as_it_is(Engine& engine, SourcedQuery query, const Request& request,
                      Widening widening = Widening::Works) {
  std::vector<Expansion> expansions;
  Query words = interpreted(engine, std::move(query), request, widening, expansions);
  Reply reply = widening != Widening::Works
                    ? find_words(engine, std::move(words), request)
                    : find_with_standard_works(engine, std::move(words), request,
                                               std::bind_front(find_words, std::ref(engine)));
  reply.expanded.insert(reply.expanded.begin(), expansions.begin(), expansions.end());
  return reply;
}

Query conditions_of(Engine& engine, SourcedQuery query, const Request& request) {
  std::vector<Expansion> unused;
  return both(interpreted(engine, std::move(query), request, Widening::Words, unused),
              filters_of(engine, request, unused));
}

bool has_words(const Query& query) {
  return query.kind != Kind::Not && (!query.words.empty() || std::ranges::any_of(query.children, has_words));
}

// Whether the words match without the filters. If so, they need no correction, and "none" is the true answer.
// A name that nobody has may still be a typo.
bool is_emptied_by_filters(Engine& engine, Query query) {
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

bool needs_abstract(const Query& query) {
  if (query.kind == Kind::Not) return false;
  if (query.children.empty()) return query.field == Field::Abstract;
  return query.kind == Kind::And ? std::ranges::any_of(query.children, needs_abstract)
                                 : std::ranges::all_of(query.children, needs_abstract);
}

// A hint for a query that needs abstracts and found nothing, if most records have no abstract.
std::vector<std::string> abstract_hints(Engine& engine, const Query& query) {
  if (!needs_abstract(query)) return {};
  std::int64_t surplus = 0;
  for (DocId doc = 0; doc < engine.segments().total().works; ++doc) {
    if (!engine.globals().deleted_works[doc]) surplus += engine.segments().row(doc).has_abstract ? -1 : 1;
  }
  if (surplus <= 0) return {};
  return {"most records in the index have no abstract, so search their titles too"};
}

// Adds a hint for each filter that matches nothing even on its own.
void add_hints_for_no_match(Engine& engine, const Query& query, std::vector<std::string>& hints) {
  for (const Query& clause : clauses_of(query)) {
    if (clause.kind == Kind::Value && engine.count(Plan(engine.generation(), clause)) == 0)
      hints.push_back("no record in the index matches " + to_string(clause));
  }
}

// Tries to read the whole text as a citation key, a name with an affiliation, or a reference.
std::optional<Correction> read_whole(Engine& engine, const SourcedQuery& typed, const CountMatches& count) {
  if (auto key = read_citation_key(engine, typed.text, count)) return key;
  const std::string text(typed.text);
  if (is_plain(typed.tree) && !people_affiliated(engine.generation(), text).empty()) {
    Correction person{Query::value(Field::Author, trim(text)), to_text({Field::Author, text})};
    if (count(person.query(text)) != 0) return person;
  }
  return reduce_reference(engine, text, count);
}

// `engine` and `request` must outlive the result.
CountMatches counter(Engine& engine, const Request& request) {
  std::vector<Expansion> unused;
  return [&engine, &request, filters = filters_of(engine, request, unused)](SourcedQuery candidate) {
    std::vector<Expansion> expansions;
    Query words = interpreted(engine, std::move(candidate), request, Widening::Words, expansions);
    return engine.count(Plan(engine.generation(), both(std::move(words), filters)));
  };
}

bool has_body(Engine& engine, DocId doc) {
  const Text text = engine.text(doc);
  return !text.empty() && text.back().field() == Field::Text;
}

// A few chance matches may hide the many that were meant, so this widens the query or suggests a spelling.
Reply with_advice(Engine& engine, SourcedQuery query, const Request& request, Reply reply) {
  constexpr std::uint64_t few_bodies = 10;
  if (request.any) return reply;
  if (reply.total <= few_bodies && (reply.hits.empty() || has_body(engine, reply.hits.front().doc))) {
    std::vector<Expansion> unused;
    const Plan plan = plan_for(engine, query, request, Widening::Works, unused);
    query.optional =
        words_that_titles_lack(engine, query, plan, engine.find_all(plan), counter(engine, request));
    if (!query.optional.empty()) {
      Reply wider = answer_as_it_is(engine, query, request);
      wider.hints.push_back("only full texts hold every word, so these are optional: " +
                            join(query.optional, ", ", &Token::word));
      return wider;
    }
  }
  if (may_hold_typo(engine.generation(), reply))
    reply.suggestion = suggest_spelling(engine.generation(), query, reply.total, counter(engine, request));
  return reply;
}

void add_hints(Reply& reply, const std::vector<std::string>& hints) {
  reply.hints.insert(reply.hints.begin(), hints.begin(), hints.end());
}

Reply answer_review(Engine& engine, const ReviewString& review, std::string_view text,
                    const Request& request) {
  Reply reply = answer_as_it_is(engine, {review.tree, text}, request, Widening::Spellings);
  add_hints(reply, review.hints);
  if (reply.total != 0) return reply;
  add_hints(reply, abstract_hints(engine, review.tree));
  add_hints_for_no_match(engine, review.tree, reply.hints);
  return reply;
}

bool loses_known_word(const Generation& generation, const Correction& correction) {
  return std::ranges::any_of(correction.dropped, [&](const std::string& typed) {
    return std::ranges::all_of(words_of(typed),
                               [&](const std::string& word) { return works_holding(generation, word) != 0; });
  });
}

std::optional<Correction> find_correction(Engine& engine, const SourcedQuery& query, const Request& request,
                                          bool is_as_typed) {
  std::vector<Expansion> unused;
  if (is_emptied_by_filters(engine, interpreted(engine, query, request, Widening::Words, unused)))
    return std::nullopt;
  const CountMatches count = counter(engine, request);
  if (auto whole = is_as_typed ? read_whole(engine, query, count) : std::nullopt) return whole;
  // With another program's syntax, correction would keep the syntax as words and drop the words that are
  // sought.
  if (!syntax_hints(query.text).empty()) return std::nullopt;
  auto mended = correct_words(engine.generation(), query, count);
  if (!is_as_typed || (mended && !loses_known_word(engine.generation(), *mended))) return mended;
  // Prefer a search by topic, which weighs every word, to a correction that drops a known word.
  auto text = as_question(engine, query.tree, query.text);
  if (!text || text->size() > max_query_bytes) return mended;
  Query tree = parse_query(*text);
  if (!read_question(engine, tree, *text, request)) return mended;
  return Correction{.tree = std::move(tree), .text = std::move(*text), .is_question = true};
}

std::optional<Reply> answer_question(Engine& engine, const SourcedQuery& query, const Request& request) {
  auto question = read_question(engine, query.tree, query.text, request);
  if (!question) return std::nullopt;
  const Query conditions = conditions_of(engine, {std::move(question->conditions), query.text}, request);
  Reply reply = search_topic(engine, question->text, conditions, request);
  if (reply.total == 0) add_hints(reply, abstract_hints(engine, conditions));
  return reply;
}

}  // namespace

Query conditions_of(Engine& engine, const Request& request) {
  return conditions_of(engine, {parse_query(request.query), request.query}, request);
}

Reply answer(Engine& engine, const Request& request) {
  const std::string typed = repair_mojibake(request.query, TextKind::Prose).value_or(request.query);
  if (auto review = parse_review_string(typed); review && !is_pasted_title(engine, typed))
    return answer_review(engine, *review, typed, request);
  Query tree = parse_query(typed);
  if (auto by_topic = answer_question(engine, {tree, typed}, request)) return std::move(*by_topic);
  const bool is_title = !request.any && !is_plain(tree) && is_pasted_title(engine, typed);
  if (is_title) tree = Query::branch(Kind::And, word_clauses(typed, Field::Any));
  Reply reply = answer_as_it_is(engine, {tree, typed}, request);
  const bool is_literal = request.exact || typed.size() + 2 > max_query_bytes;
  if (!is_literal && reply.total != 0) reply = with_advice(engine, {tree, typed}, request, std::move(reply));
  if (const auto hints = operator_hints(typed);
      !is_literal && !hints.empty() && !request.any && !is_pasted_title(engine, typed))
    add_hints(reply, {hints.front()});
  if (!is_title) add_hints(reply, syntax_hints(typed));
  if (reply.total != 0) return reply;
  const std::vector<std::string> on_abstracts = abstract_hints(engine, tree);
  add_hints(reply, on_abstracts);
  if (is_literal) return reply;

  add_hints_for_no_match(engine, tree, reply.hints);
  auto [text, rest] = with_filters_as_text(typed, request);
  if (text.size() > max_query_bytes) return reply;
  if (text != typed) tree = parse_query(text);
  auto correction = find_correction(engine, {std::move(tree), text}, rest, text == typed);
  if (!correction) return reply;
  rest.left_out = correction->dropped;
  auto by_topic =
      correction->is_question ? answer_question(engine, correction->query(text), rest) : std::nullopt;
  Reply corrected = by_topic ? std::move(*by_topic) : answer_as_it_is(engine, correction->query(text), rest);
  if (corrected.total == 0) return reply;
  corrected.corrected = std::move(correction->text);
  corrected.dropped = std::move(correction->dropped);
  add_hints(corrected, operator_hints(typed));
  add_hints(corrected, on_abstracts);
  return corrected;
}

}  // namespace citedex
