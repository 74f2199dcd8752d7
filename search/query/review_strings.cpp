#include "search/query/review_strings.h"

#include <fmt/format.h>

#include "analysis/text/slices.h"
#include "search/query/leaves.h"
#include "search/query/parser.h"
#include "search/query/review_fields.h"

namespace citedex {
namespace {

using Kind = Query::Kind;

/// What joins an operand to the one before it.
enum class Connective { Space, Near, And, Or, Not };

struct Operand {
  Connective connective;
  std::optional<Query> query;  ///< Unset for an operand that citedex cannot search by.
};
using Operands = std::vector<Operand>;

void merge(Operands& operands, Connective connective) {
  Operands merged;
  for (Operand& operand : operands) {
    if (merged.empty() || operand.connective != connective) {
      merged.push_back(std::move(operand));
    } else if (operand.query) {
      auto& left = merged.back().query;
      Query right = connective == Connective::Not ? Query::branch(Kind::Not, {*operand.query})
                                                  : std::move(*operand.query);
      left = left ? Query::branch(connective == Connective::Or ? Kind::Or : Kind::And,
                                  {std::move(*left), std::move(right)})
                  : std::move(right);
    }
  }
  operands = std::move(merged);
}

bool is_limit(const Query& query) {
  return query.field == Field::Year || query.field == Field::Type ||
         (query.words.empty() && query.text.empty() && std::ranges::all_of(query.children, is_limit));
}

Query in_field(Query query, Field field) {
  if (query.children.empty()) query.field = field;
  for (Query& child : query.children) child = in_field(std::move(child), field);
  return query;
}

// ACM writes "01/01/2018 TO *", Scopus "> 2019" or "AFT 2019", and Web of Science "2016-2026".
std::string years_of(std::string_view text) {
  const auto year_in = [](std::string_view date) {
    return std::string(find_four_digits(date, [](auto /*digits*/) { return true; }));
  };
  if (const auto to = text.find(" TO "); to != npos)
    return year_in(text.substr(0, to)) + ".." + year_in(text.substr(to));
  if (take_any_prefix(text, {"AFT"})) return '>' + std::string(text);
  if (take_any_prefix(text, {"BEF"})) return '<' + std::string(text);
  take_any_prefix(text, {"IS", "="});
  return std::string(text);
}

class ReviewParser {
 public:
  ReviewParser(std::string_view text, Database database) : text_(text), database_(database) {}

  ReviewString parse() && {
    Query tree = group("any", 0).value_or(Query::nothing());
    exclusions_.insert(exclusions_.begin(), std::move(tree));
    return {Query::branch(Kind::And, std::move(exclusions_)), std::move(hints_)};
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }
  std::string_view word() const { return rest().substr(0, rest().find_first_of(" \t\r\n()[]{}\"")); }
  bool is_at(std::string_view signs) const { return !rest().empty() && contains(signs, rest().substr(0, 1)); }

  void skip_spaces() {
    while (!rest().empty() && is_space(rest().front())) ++at_;
  }

  void add_hint(std::string hint) {
    if (std::ranges::count(hints_, hint) == 0) hints_.push_back(std::move(hint));
  }

  std::optional<Connective> connective_here() const {
    const std::string name = upper_ascii(word());
    if (name == "AND") return Connective::And;
    if (name == "OR") return Connective::Or;
    if (name == "NOT") return Connective::Not;
    const bool is_near = is_number(after(name, "/"))
                             ? is_one_of_words(name.substr(0, name.find('/')), " W PRE NEAR ONEAR ")
                             : word() == "NEAR" || word() == "ONEAR";
    return is_near ? std::optional(Connective::Near) : std::nullopt;
  }

  // Parses up to and including the closing bracket.
  std::optional<Query> group(std::string_view fields, std::size_t depth) {
    check_query_depth(depth);
    Operands operands = {{Connective::And, std::nullopt}};
    std::optional<Connective> connective;
    std::string_view run_fields = fields;
    while (skip_spaces(), !rest().empty()) {
      if (is_at(")]}")) {
        ++at_;
        if (depth > 0) break;
      } else if (const auto found = connective_here()) {
        if (found == Connective::Near)
          add_hint(fmt::format("'{}' is searched as AND: distances between words are not known", word()));
        if (found != Connective::Near) run_fields = fields;
        connective = found;
        at_ += word().size();
      } else {
        operands.push_back(
            {std::exchange(connective, {}).value_or(Connective::Space), operand(run_fields, depth)});
      }
    }
    return database_ == Database::Scopus
               ? joined_as_in_scopus(std::move(operands))
               : joined(std::move(operands), {Connective::Space, Connective::Near, Connective::Not,
                                              Connective::And, Connective::Or});
  }

  static std::optional<Query> joined(Operands operands, std::initializer_list<Connective> tightest_first) {
    for (const Connective connective : tightest_first) merge(operands, connective);
    return std::move(operands.front().query);
  }

  std::optional<Query> joined_as_in_scopus(Operands operands) {
    merge(operands, Connective::Or);
    // Scopus appends its filters to a string, and they hold for all of it.
    std::stable_partition(operands.begin(), operands.end(), [](const Operand& operand) {
      return operand.connective == Connective::And && (!operand.query || is_limit(*operand.query));
    });
    const auto excluded = std::ranges::find(operands, Connective::Not, &Operand::connective);
    if (std::ranges::count(excluded, operands.end(), Connective::And, &Operand::connective) != 0)
      add_hint("AND NOT excludes all that AND joins after it, as in Scopus");
    return joined(std::move(operands),
                  {Connective::Near, Connective::Space, Connective::And, Connective::Not});
  }

  // A field without brackets applies up to the next operator, so it changes `fields`.
  std::optional<Query> operand(std::string_view& fields, std::size_t depth) {
    const auto field = review_field_at(rest());
    if (!field) return term(fields, depth);
    const std::size_t start = at_;
    const bool is_bracketed = is_at("[");
    at_ += field->length;
    skip_spaces();
    if (field->fields.empty() ||
        is_one_of_words(field->fields, " year type doi author first-author venue ")) {
      const std::string_view value = take_value(is_bracketed);
      auto clause = limit(*field, value);
      if (!clause)
        add_hint(fmt::format("'{}' is left out: citedex cannot search by it",
                             trim(text_.substr(start, at_ - start))));
      if (!clause || field->name != "EXCLUDE") return clause;
      // Scopus writes OR between two exclusions, and applies both.
      exclusions_.push_back(Query::branch(Kind::Not, {std::move(*clause)}));
      return std::nullopt;
    }
    if (is_bracketed) return group(field->fields, depth + 1);
    if (!is_at("(")) fields = field->fields;
    return term(field->fields, depth);
  }

  // Takes the text in the field's brackets, or else the text up to the next operator.
  std::string_view take_value(bool is_bracketed) {
    const bool is_closed = is_bracketed || is_at("(");
    if (!is_bracketed && is_closed) ++at_;
    const std::size_t start = at_;
    bool is_quoted = false;
    for (int open = 0; !rest().empty(); ++at_) {
      is_quoted = is_quoted != is_at("\"");
      if (is_quoted) continue;
      open += is_at("([") ? 1 : 0;
      if (is_at(")]") && --open < 0) break;
      if (!is_closed && is_space(text_[at_ - 1]) && connective_here()) break;
    }
    const auto value = trim(text_.substr(start, at_ - start));
    if (is_closed && !rest().empty()) ++at_;
    return value;
  }

  // Parses a field that has values rather than words.
  std::optional<Query> limit(const ReviewField& field, std::string_view value) {
    if (field.name != "LIMIT-TO" && field.name != "EXCLUDE") return any_value(field.fields, value);
    return any_value(fields_for_scopus(trim(value.substr(0, value.find(',')))), after(value, ","));
  }

  std::optional<Query> any_value(std::string_view fields, std::string_view text) {
    const auto field = field_named(fields);
    if (!field) return std::nullopt;
    for (const auto& [name, kind] : {std::pair(" OR ", Kind::Or), std::pair(" AND ", Kind::And)}) {
      const auto at = text.find(name);
      if (at == npos || std::ranges::count(text.substr(0, at), '"') % 2 != 0) continue;
      auto left = any_value(fields, text.substr(0, at));
      auto right = any_value(fields, after(text, name));
      if (!left || !right) return std::nullopt;
      return Query::branch(kind, {std::move(*left), std::move(*right)});
    }
    text = trim(text);
    for (const std::string_view mark : {"\"", "“", "”", "{", "}"}) {
      take_prefix(text, mark);
      take_suffix(text, mark);
    }
    std::string value(text);
    if (field == Field::Keyword) return phrase_clause(value, *field, 0);
    if (field == Field::Year) {
      if (contains(value, "/") && !(contains(value, "01/01/") && contains_any(value, {"12/31/", "*"})))
        add_hint("dates are searched as whole years");
      value = years_of(value);
    } else if (field == Field::Type) {
      if (equals_ignoring_case(value, "re") || equals_ignoring_case(value, "review")) {
        add_hint("reviews are searched as journal articles");
        value = "article";
      }
      value = type_for(value);
    }
    if (value.empty()) return std::nullopt;
    auto clause = value_clause(value, *field, 0);
    if (clause) clause->end = 0;
    return clause;
  }

  std::optional<Query> term(std::string_view fields, std::size_t depth) {
    if (is_at("([")) {
      ++at_;
      return group(fields, depth + 1);
    }
    const auto words = is_at("{'") || quote_length(rest()) != 0 ? phrase() : bare_word();
    if (!words || fields == "any") return words;
    std::vector<Query> places;
    for (const auto name : split(fields, " ")) places.push_back(in_field(*words, *field_named(name)));
    return Query::branch(Kind::Or, std::move(places));
  }

  std::optional<Query> bare_word() {
    const auto typed = word();
    const std::size_t begin = std::exchange(at_, at_ + typed.size());
    const auto wildcard = typed.find_first_of("*?$");
    const bool is_open = wildcard != npos && wildcard > 0;
    if (wildcard != npos && (!is_open || typed.substr(wildcard) != "*")) {
      add_hint(
          fmt::format("'{}' is searched as '{}': only a star at the end of a word is a wildcard", typed,
                      is_open ? std::string(typed.substr(0, wildcard)) + '*' : std::string(typed.substr(1))));
    }
    auto clauses = is_open ? prefix_clauses(typed.substr(0, wildcard), Field::Any, begin)
                           : word_clauses(typed, Field::Any, begin);
    return clauses.empty() ? std::nullopt : std::optional(Query::branch(Kind::And, std::move(clauses)));
  }

  // A star can only end a phrase, so the phrase is split after each inner star.
  std::optional<Query> phrase() {
    const std::string_view closer = is_at("{") ? "}" : is_at("'") ? "'" : "";
    const auto closer_length = [&] {
      return closer.empty() ? quote_length(rest()) : std::size_t{is_at(closer)};
    };
    const std::size_t begin = at_ += closer.empty() ? quote_length(rest()) : 1;
    while (!rest().empty() && closer_length() == 0) ++at_;
    const auto typed = text_.substr(begin, at_ - begin);
    at_ += closer_length();
    std::vector<Query> pieces;
    for (std::size_t from = 0, end = 0; from < typed.size(); from = end) {
      end = std::min(typed.find('*', from), typed.size() - 1) + 1;
      auto piece = phrase_clause(typed.substr(from, end - from), Field::Any, begin + from);
      if (!piece) continue;
      // Scopus finds the plural of a phrase in quotes, and not of one in braces.
      if (database_ == Database::Scopus && closer.empty() && piece->reach == Query::Reach::Usual)
        piece->reach = Query::Reach::Forms;
      pieces.push_back(std::move(*piece));
    }
    if (pieces.size() > 1)
      add_hint(fmt::format("the parts of \"{}\" need not be side by side: a star ends a phrase", typed));
    if (contains_any(typed, {"?", "$"})) add_hint(fmt::format("in \"{}\", only a star is a wildcard", typed));
    return pieces.empty() ? std::nullopt : std::optional(Query::branch(Kind::And, std::move(pieces)));
  }

  std::string_view text_;
  Database database_;
  std::size_t at_ = 0;
  std::vector<std::string> hints_;
  std::vector<Query> exclusions_;
};

// Whether the field proves that the text is another database's syntax. citedex has fields such as "title:"
// too, and a word in capitals before a bracket may be part of a title.
bool tells_database(const ReviewField& field, std::string_view text, std::size_t at) {
  if (field.database == Database::Acm && text[at] != '[')
    return is_one_of_words(field.name, " AllField Fulltext ContribAuthor ");
  if (field.fields.empty()) return field.name == "LIMIT-TO";
  const auto before = trim(text.substr(0, at));
  return field.database != Database::Scopus || before.empty() || contains(field.name, "-") ||
         before.ends_with('(') || before.ends_with(" AND") || before.ends_with(" OR") ||
         before.ends_with("NOT");
}

}  // namespace

std::optional<ReviewString> parse_review_string(std::string_view text) {
  if (text.find_first_of("(:=<>") == npos && !contains(text, "PUBYEAR")) return std::nullopt;
  check_query_length(text);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 0 && !is_space(text[at - 1]) && text[at - 1] != '(' && text[at - 1] != '[') continue;
    const auto field = review_field_at(text.substr(at));
    if (!field || !tells_database(*field, text, at)) continue;
    check_prefix_count(static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return c == '*' || c == '?' || c == '$'; })));
    return ReviewParser(text, field->database).parse();
  }
  return std::nullopt;
}

}  // namespace citedex
