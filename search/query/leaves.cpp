#include "search/query/leaves.h"

#include "analysis/words/tokens.h"

namespace citedex {
namespace {

using Kind = Query::Kind;

Query leaf(Kind kind, Field field, std::size_t begin, std::size_t end) {
  Query query{kind, field};
  query.begin = static_cast<std::uint32_t>(begin);
  query.end = static_cast<std::uint32_t>(end);
  return query;
}

Query word_leaf(const Token& token, Field field, std::size_t offset) {
  Query query = leaf(Kind::Word, field, offset + token.begin, offset + token.end);
  query.words = {token.word};
  return query;
}

// Scripts such as Chinese have one token for each character, so a word is a phrase of adjacent characters.
bool continues_run(const Query& last, const Token& token, std::size_t offset) {
  const auto is_character = [](std::string_view word) {
    return word.size() >= 3 && static_cast<unsigned char>(word[0]) >= 0xE0;
  };
  return last.end == offset + token.begin && !last.words.empty() && is_character(last.words.back()) &&
         is_character(token.word);
}

// True for the 5 of "3.5".
bool continues_number(std::string_view text, const Token& token) {
  return token.begin >= 2 && is_digit(text[token.begin]) && text[token.begin - 1] == '.' &&
         is_digit(text[token.begin - 2]);
}

// Appends `token` to the clause's last word as a phrase, in each alternative spelling.
void extend(Query& clause, const Token& token, std::size_t offset) {
  if (clause.kind == Kind::And) return extend(clause.children.back(), token, offset);
  for (Query& spelling : clause.children) extend(spelling, token, offset);
  if (!clause.children.empty()) return;
  if (clause.kind == Kind::Word) clause.words.resize(1);
  clause.kind = Kind::Phrase;
  clause.words.push_back(token.word);
  clause.end = static_cast<std::uint32_t>(offset + token.end);
}

void add_variant(std::vector<Query>& clauses, const Token& token, Field field, std::size_t offset) {
  Query variant = word_leaf(token, field, offset);
  Query& last = clauses.back();
  if (last.begin == variant.begin && last.kind == Kind::Word) {
    // A record with "C++" is found by "c", but a query for "C++" must not find C.
    if (!last.words.front().ends_with('+') && !last.words.front().ends_with('#'))
      last.words.push_back(token.word);
  } else if (clauses.size() >= 2 && last.kind == Kind::Word &&
             clauses[clauses.size() - 2].begin == variant.begin) {
    std::vector<Query> pieces(std::make_move_iterator(clauses.end() - 2),
                              std::make_move_iterator(clauses.end()));
    clauses.resize(clauses.size() - 2);
    clauses.push_back(
        Query::branch(Kind::Either, {Query::branch(Kind::And, std::move(pieces)), std::move(variant)}));
  }
}

/// Records are dated by year, so "2003-06-10" is 2003. "2003-06" is a range of years.
std::string_view year_of_date(std::string_view text) {
  const auto parts = split(text, "-/");
  const bool is_date = parts.size() == 3 && parts[0].size() == 4 && text.size() <= 10 &&
                       std::ranges::all_of(parts, [](auto part) { return is_number(part); });
  return is_date ? parts[0] : text;
}

std::optional<Query> years_clause(std::string_view text, Query query) {
  constexpr int max_year = 9999;
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  text = year_of_date(text);
  std::string_view first = text;
  std::string_view last = text;
  for (const std::string_view dash : {"..", "--", "–", " TO ", "-"}) {
    if (const auto at = text.find(dash); at != std::string_view::npos) {
      first = trim(text.substr(0, at));
      last = trim(text.substr(at + dash.size()));
      break;
    }
  }
  // Accept comparisons as other programs write them: ">2020", "<=2020".
  const bool is_after = text.starts_with('>');
  const bool is_comparison = is_after || text.starts_with('<');
  const bool is_strict = is_comparison && !text.substr(1).starts_with('=');
  if (is_comparison) {
    first = last = {};
    (is_after ? first : last) = trim(text.substr(is_strict ? 1 : 2));
  }
  first = year_of_date(first);
  last = year_of_date(last);
  const auto is_bound = [](std::string_view year) {
    return year.empty() || (is_number(year) && year.size() <= 4);
  };
  if (!is_bound(first) || !is_bound(last) || (first.empty() && last.empty())) return std::nullopt;
  query.kind = Kind::Years;
  query.first_year = std::max(parse_integer(first).value_or(1), 1);
  query.last_year = parse_integer(last).value_or(max_year);
  if (is_comparison) {
    if (is_strict) is_after ? ++query.first_year : --query.last_year;
    return query;
  }
  if (first.size() == 4 && last.size() == 2) {  // As in "1998-02".
    query.last_year += query.first_year / 100 * 100;
    if (query.last_year < query.first_year) query.last_year += 100;
  }
  if (query.last_year != 0 && query.last_year < query.first_year)
    std::swap(query.first_year, query.last_year);
  return query;
}

}  // namespace

std::vector<Query> word_clauses(std::string_view text, Field field, std::size_t offset) {
  std::vector<Query> clauses;
  for (const Token& token : tokenize(text)) {
    if (token.is_variant) {
      add_variant(clauses, token, field, offset);
    } else if (!clauses.empty() &&
               (continues_run(clauses.back(), token, offset) || continues_number(text, token))) {
      extend(clauses.back(), token, offset);
    } else {
      clauses.push_back(word_leaf(token, field, offset));
    }
  }
  return clauses;
}

std::vector<Query> prefix_clauses(std::string_view text, Field field, std::size_t offset) {
  auto clauses = word_clauses(text, field, offset);
  if (clauses.empty()) return clauses;
  const auto open_end = [](Query& word) {
    if (word.kind == Kind::Phrase && is_digit(word.words.back().front())) word.reach = Query::Reach::Prefix;
    if (word.kind != Kind::Word) return;
    word.kind = Kind::Prefix;
    word.words.resize(1);
  };
  Query& last = clauses.back();
  open_end(last.kind == Kind::Either ? last.children.back() : last);
  if (last.kind == Kind::Either) open_end(last.children.front().children.back());
  return clauses;
}

std::optional<Query> phrase_clause(std::string_view text, Field field, std::size_t offset) {
  Query query = leaf(Kind::Phrase, field, offset, offset + text.size());
  query.words = words_of(text);
  if (query.words.empty()) return std::nullopt;
  if (is_prefix(trim(text))) query.reach = Query::Reach::Prefix;
  return query;
}

std::optional<Query> value_clause(std::string_view text, Field field, std::size_t offset) {
  Query query = leaf(Kind::Value, field, offset, offset + text.size());
  if (field == Field::Year) return years_clause(trim(text), std::move(query));
  if (field == Field::Author || field == Field::FirstAuthor) {
    if (const auto others = text.find(" et al"); others != npos && trim(text.substr(others + 6)).size() <= 1)
      return value_clause(text.substr(0, others), field, offset);
  }
  query.text = trim(text);
  return query;
}

}  // namespace citedex
