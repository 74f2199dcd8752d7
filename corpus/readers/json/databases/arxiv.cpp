#include "corpus/readers/json/databases/arxiv.h"

#include <utility>
#include "analysis/latex/latex.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/readers/bibtex/record.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/name_list.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/limits.h"
#include "corpus/record/types/withdrawal.h"

namespace citedex {
namespace {

std::vector<Contributor> arxiv_authors(const JsonValue& item) {
  std::vector<Contributor> people;
  for (const JsonValue& parts : json_items(item["authors_parsed"])) {
    // Family name, given names and suffix. Affiliations may follow.
    auto family = json_text(parts.at(0));
    add_item(people,
             {.name = join({json_text(parts.at(1)), family, json_text(parts.at(2))}, " "), .family = family});
  }
  if (!people.empty()) return people;
  return parse_name_list(latex_to_text(json_text(item["authors"])), NameListStyle::Free).people;
}

/// An id starts with the year and month of the first version: "2402.00001", "cs/0101001".
YearMonth date_of_arxiv_id(std::string_view id) {
  constexpr int first_year = 91;
  const auto digits = id.substr(id.find('/') + 1, 4);
  if (digits.size() != 4 || !is_number(digits)) return {};
  const int year = parse_integer(digits.substr(0, 2)).value_or(0);
  return {year + (year < first_year ? 2000 : 1900), parse_integer(digits.substr(2)).value_or(0)};
}

Record arxiv_record(const JsonValue& item) {
  const auto id = json_text(item["id"]);
  // Titles and abstracts are LaTeX, as in BibTeX.
  Record record = bibtex_to_record(
      "misc", id, {{"title", json_text(item["title"])}, {"abstract", json_text(item["abstract"])}});
  record.venue = "arXiv";
  record.authors = arxiv_authors(item);
  record.note = json_text(item["comments"]);
  // Older withdrawals replaced the abstract.
  record.withdrawn =
      announces_withdrawal(record.note) ||
      announces_withdrawal(std::string_view(record.abstract).substr(0, record.abstract.find('.')));
  if (!id.empty()) record.identifiers.push_back("arxiv:" + id);
  auto date = parse_date(json_text(item["versions"].at(0)["created"]));
  if (date.year == 0) date = date_of_arxiv_id(id);
  record.year = date.year;
  if (date.month != 0) record.month = std::to_string(date.month);
  for (const auto& categories : json_texts(item["categories"])) {
    for (const auto category : split(categories, " ")) add_item(record.keywords, std::string(category));
  }
  record.extra.push_back({"journal-ref", json_text(item["journal-ref"])});
  record.extra.push_back({"published-doi", json_text(item["doi"])});
  return record;
}

}  // namespace

bool recognizes_arxiv_json(std::string_view head) {
  const auto first = first_json_item(head);
  return first.has_any({"id"}) && first.has_any({"authors_parsed", "journal-ref", "report-no"});
}

void read_arxiv_json(Input& input, Sink& sink) {
  for_each_json_item(input, sink, {}, [&](const JsonValue& item, std::size_t line) {
    add_if_named(arxiv_record(item), input.name(), line, sink);
  });
}

}  // namespace citedex
