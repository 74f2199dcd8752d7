#include "search/query/query.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace citedex {

Query Query::branch(Kind kind, std::vector<Query> children) {
  Query query{kind};
  for (Query& child : children) {
    if (child.kind == kind && (kind == Kind::And || kind == Kind::Or)) {
      std::ranges::move(child.children, std::back_inserter(query.children));
    } else {
      query.children.push_back(std::move(child));
    }
  }
  if (query.children.size() == 1 && kind != Kind::Not) return std::move(query.children.front());
  return query;
}

std::string to_string(const Query& query) {
  const auto field = query.field == Field::Any ? "" : fmt::format("{}:", field_info(query.field).name);
  const auto list = [&](std::string text) {
    for (const Query& child : query.children) text += ' ' + to_string(child);
    return '(' + text + ')';
  };
  switch (query.kind) {
    case Query::Kind::Word:
      return fmt::format("{}{}", field, fmt::join(query.words, "/"));
    case Query::Kind::Prefix:
      return field + query.words.front() + '*';
    case Query::Kind::Phrase:
      return fmt::format("{}\"{}{}\"", field, fmt::join(query.words, " "),
                         query.reach == Query::Reach::Prefix ? "*" : "");
    case Query::Kind::Value:
      return query.works ? query.text : fmt::format("{}\"{}\"", field, query.text);
    case Query::Kind::Years:
      return fmt::format("{}{}..{}", field, query.first_year, query.last_year);
    case Query::Kind::And:
      return query.children.empty() ? "everything" : list("and");
    case Query::Kind::Or:
      return query.children.empty() ? "nothing" : list("or");
    case Query::Kind::Either:
      // An optional word is an Either whose second child matches every record.
      if (query.children.size() == 2 && query.children.back().kind == Query::Kind::And &&
          query.children.back().children.empty())
        return "(maybe " + to_string(query.children.front()) + ')';
      return list("either");
    case Query::Kind::Not:
      return list("not");
  }
  return {};
}

}  // namespace citedex
