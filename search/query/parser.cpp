#include "search/query/parser.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <utility>

#include "analysis/words/stop_words.h"
#include "corpus/record/error.h"
#include "corpus/record/identifiers.h"
#include "search/query/leaves.h"
#include "search/query/type_names.h"

namespace citedex {
namespace {

using Kind = Query::Kind;
using Clauses = std::vector<Query>;

/// A prefix is never cut short, so each may cost a pass over the index.
constexpr std::size_t max_prefixes = 100;

std::size_t count_prefixes(const Query& query) {
  const bool is_prefix =
      query.kind == Kind::Prefix || query.reach == Query::Reach::Prefix ||
      ((query.field == Field::Author || query.field == Field::FirstAuthor) && query.text.ends_with('*'));
  std::size_t count = is_prefix ? 1 : 0;
  for (const Query& child : query.children) count += count_prefixes(child);
  return count;
}

Query with_prefixes_checked(Query query) {
  check_prefix_count(count_prefixes(query));
  return query;
}

// all     = { choice }                      side by side, or joined by AND
// choice  = unary { ("OR" | "|") unary }    binds tighter, as on dblp
// unary   = ("NOT" | "-") unary | [ field ":" ] ( "(" all ")" | '"' phrase '"' | word [ "*" ] )
class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), ignores_case_(has_lower_case_operators(text)) {
    check_query_length(text);
  }

  Clauses all(Field field, std::size_t depth = 0) {
    Clauses clauses;
    while (skip_spaces(), !rest().empty()) {
      if (take(")")) {
        if (depth > 0) break;
      } else if (clauses.empty() || !take_operator("AND")) {
        std::ranges::move(choice(field, depth), std::back_inserter(clauses));
      }
    }
    return clauses;
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }

  void skip_spaces() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
  }

  bool take(std::string_view sign) {
    if (!rest().starts_with(sign)) return false;
    at_ += sign.size();
    return true;
  }

  std::size_t word_length() const {
    std::size_t end = at_;
    while (end < text_.size() && !is_space(text_[end]) && !contains("()|", text_.substr(end, 1)) &&
           quote_length(text_.substr(end)) == 0) {
      ++end;
    }
    return end - at_;
  }

  // With nothing after it, an operator is a word.
  bool take_operator(std::string_view name) {
    const bool is_named = ignores_case_ ? starts_with_ignoring_case(rest(), name) : rest().starts_with(name);
    if (!is_named || word_length() != name.size()) return false;
    const auto after = trim(rest().substr(name.size()));
    return !after.empty() && after.front() != ')' && take(rest().substr(0, name.size()));
  }

  Clauses choice(Field field, std::size_t depth) {
    Clauses first = unary(field, depth);
    Clauses options;
    while (skip_spaces(), take("|") || (!first.empty() && take_operator("OR"))) {
      if (auto next = unary(field, depth); !next.empty())
        options.push_back(Query::branch(Kind::And, std::move(next)));
    }
    if (options.empty()) return first;
    if (!first.empty()) options.insert(options.begin(), Query::branch(Kind::And, std::move(first)));
    return {Query::branch(Kind::Or, std::move(options))};
  }

  Clauses unary(Field field, std::size_t depth) {
    check_query_depth(depth);
    skip_spaces();
    if (take_operator("NOT") || take_minus()) {
      auto excluded = unary(field, depth + 1);
      if (excluded.empty()) return {};
      return {Query::branch(Kind::Not, {Query::branch(Kind::And, std::move(excluded))})};
    }
    const std::size_t start = at_;
    const Field named = take_field().value_or(field);
    if (take("(")) return all(named, depth + 1);
    if (quote_length(rest()) != 0) return quoted(named);
    if (takes_value(named, rest())) {
      if (auto clause = bare_value(named)) return {std::move(*clause)};
      at_ = start;
      return word(Field::Any);
    }
    return word(named);
  }

  bool take_minus() {
    const bool starts_word = at_ == 0 || is_space(text_[at_ - 1]) || contains("(|", text_.substr(at_ - 1, 1));
    // Word processors and PDFs turn a minus into other dashes.
    return starts_word && std::ranges::any_of(std::array<std::string_view, 3>{"-", "–", "−"}, [&](auto sign) {
             return rest().size() > sign.size() && !is_space(rest()[sign.size()]) &&
                    rest()[sign.size()] != '-' && take(sign);
           });
  }

  // A colon with a space after it belongs to a title.
  std::optional<Field> take_field() {
    const auto colon = rest().substr(0, word_length()).find(':');
    if (colon == std::string_view::npos || colon + 1 == rest().size() || is_space(rest()[colon + 1]))
      return std::nullopt;
    const auto field = field_named(rest().substr(0, colon));
    if (field) at_ += colon + 1;
    return field;
  }

  // An unclosed quotation mark is ignored, except that a quoted value then runs to the end.
  Clauses quoted(Field field) {
    const std::size_t begin = at_ += quote_length(rest());
    std::size_t end = begin;
    while (end < text_.size() && quote_length(text_.substr(end)) == 0) ++end;
    const bool is_value = takes_value(field, rest());
    if (end == text_.size() && !is_value) return {};
    at_ = end + quote_length(text_.substr(end));
    const auto content = text_.substr(begin, end - begin);
    auto clause = is_value ? value_clause(content, field, begin) : phrase_clause(content, field, begin);
    return clause ? Clauses{std::move(*clause)} : word_clauses(content, Field::Any, begin);
  }

  // The text up to the next space, including balanced brackets, since DOIs and venue names may hold brackets.
  std::string_view unspaced_text() const {
    std::size_t length = 0;
    for (int open = 0; length < rest().size() && !is_space(rest()[length]) && rest()[length] != '|';
         ++length) {
      open += rest()[length] == '(' ? 1 : 0;
      if (rest()[length] == ')' && --open < 0) break;
    }
    return rest().substr(0, length);
  }

  std::optional<Query> bare_value(Field field) {
    const auto bracket = field == Field::Year && rest().starts_with('[') ? rest().find(']') : npos;
    const auto value = bracket != npos ? rest().substr(0, bracket + 1) : unspaced_text();
    auto clause = value.empty() ? std::nullopt : value_clause(value, field, at_);
    if (clause) at_ += value.size();
    return clause;
  }

  Clauses word(Field field) {
    const auto text = rest().substr(0, word_length());
    if (field == Field::Any && text.find_first_of("/:") < text.size() && parse_identifier(unspaced_text())) {
      return {*bare_value(Field::Doi)};
    }
    if (field == Field::Any && text.size() == 10 && text.substr(4, 2) == "..") {
      if (auto years = bare_value(Field::Year)) return {std::move(*years)};
    }
    const std::size_t begin = std::exchange(at_, at_ + text.size());
    return is_prefix(text) ? prefix_clauses(text, field, begin) : word_clauses(text, field, begin);
  }

  std::string_view text_;
  bool ignores_case_;  // Lower-case operators count too.
  std::size_t at_ = 0;
};

bool binds(const Query& clause) {
  return clause.kind == Kind::Not || clause.field != Field::Any ||
         std::ranges::any_of(clause.children, binds);
}

bool is_grammar(const Query& clause) {
  return clause.kind == Kind::Word && is_stop_word(clause.words.front());
}

Query parse_filter(const Filter& filter) {
  if (!takes_value(filter.field, filter.value)) {
    auto clauses = Parser(filter.value).all(filter.field);
    return clauses.empty() ? Query{Kind::Or} : Query::branch(Kind::And, std::move(clauses));
  }
  check_query_length(filter.value);
  if (filter.field == Field::Type && types_named(filter.value).empty()) {
    throw UsageError(fmt::format("'{}' is not a type of record", filter.value),
                     fmt::format("The types are: {}.", fmt::join(record_types, ", ")));
  }
  auto clause = value_clause(filter.value, filter.field, 0);
  if (!clause) {
    throw UsageError(fmt::format("'{}' is not a year or a range of years", filter.value),
                     "Write 2023, 2009..2012 or 2020..");
  }
  return std::move(*clause);
}

}  // namespace

void check_query_length(std::string_view text) {
  if (text.size() > max_query_bytes)
    throw UsageError(fmt::format("the query is longer than {} bytes", max_query_bytes));
}

void check_query_depth(std::size_t depth) {
  if (depth > max_query_depth)
    throw UsageError(fmt::format("the query nests more than {} deep", max_query_depth));
}

void check_prefix_count(std::size_t count) {
  if (count > max_prefixes)
    throw UsageError(fmt::format("the query has more than {} prefixes", max_prefixes));
}

bool has_lower_case_operators(std::string_view text) {
  if (!contains_any(text, {" or ", " and "})) return false;
  std::ptrdiff_t depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto rest = text.substr(at);
    is_quoted = is_quoted != (quote_length(rest) != 0);
    if (is_quoted) continue;
    depth += rest.starts_with('(') ? 1 : rest.starts_with(')') ? -1 : 0;
    const bool is_or = rest.starts_with(" or ");
    if (!is_or && !rest.starts_with(" and ")) continue;
    const auto before = trim(text.substr(0, at));
    const auto next = trim(rest.substr(4));
    const bool follows_mark = before.ends_with(')') || before.ends_with('"') || before.ends_with("”");
    const bool precedes_mark = next.starts_with('(') || quote_length(next) != 0;
    if (is_or ? follows_mark || precedes_mark || depth > 0
              : follows_mark && (precedes_mark || next.starts_with("not ")))
      return true;
  }
  return false;
}

Query parse_query(std::string_view text) {
  Clauses clauses = Parser(text).all(Field::Any);
  if (clauses.empty() && !trim(text).empty() && trim(text) != "*") return {Kind::Or};
  return with_prefixes_checked(Query::branch(Kind::And, std::move(clauses)));
}

Query with_any_word(Query query) {
  Clauses bound;
  Clauses words;
  for (Query& clause : clauses_of(query)) (binds(clause) ? bound : words).push_back(std::move(clause));
  if (!std::ranges::all_of(words, is_grammar)) std::erase_if(words, is_grammar);
  // Match by stem: a question gains when "retrieval" finds "retrieve", and its other words make up for a
  // wrong sense.
  for (Query& word : words) {
    if (word.kind == Kind::Word && words.size() > 1) word.reach = Query::Reach::Stem;
  }
  if (!words.empty()) bound.insert(bound.begin(), Query::branch(Kind::Or, std::move(words)));
  return Query::branch(Kind::And, std::move(bound));
}

Query parse_filters(const std::vector<Filter>& filters) {
  std::map<Field, Clauses> by_field;
  for (const Filter& filter : filters) by_field[filter.field].push_back(parse_filter(filter));
  Clauses clauses;
  for (auto& [field, options] : by_field) clauses.push_back(Query::branch(Kind::Or, std::move(options)));
  return with_prefixes_checked(Query::branch(Kind::And, std::move(clauses)));
}

}  // namespace citedex
