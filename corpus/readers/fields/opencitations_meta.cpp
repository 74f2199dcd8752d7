#include "corpus/readers/fields/opencitations_meta.h"

#include <array>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/readers/common/label_key.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/name_list.h"
#include "corpus/readers/fields/work_types.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

constexpr auto plain_columns = std::to_array<RecordField<std::string>>({
    {"title", &Record::title},
    {"volume", &Record::volume},
    {"issue", &Record::number},
    {"page", &Record::pages},
});

struct NameWithIds {
  std::string_view name;
  std::string_view ids;
};

/// Brackets that hold no "scheme:value" are part of the name.
NameWithIds split_ids(std::string_view text) {
  const auto open = text.rfind('[');
  if (open == std::string_view::npos || !text.ends_with(']')) return {text, {}};
  const auto ids = text.substr(open + 1, text.size() - open - 2);
  if (!ids.empty() && !contains(ids.substr(0, ids.find(' ')), ":")) return {text, {}};
  return {trim(text.substr(0, open)), ids};
}

/// The first value after `scheme`, or "".
std::string_view id_value(std::string_view ids, std::string_view scheme) {
  for (const auto id : split(ids, " ")) {
    if (starts_with_ignoring_case(id, scheme)) return id.substr(scheme.size());
  }
  return {};
}

std::vector<Contributor> parse_people(std::string_view cell) {
  std::vector<Contributor> people;
  for (const auto item : split(cell, ";")) {
    const auto person = split_ids(item);
    if (person.name.empty() || person.name == ",") continue;
    add_item(people, parse_contributor(person.name));
    people.back().orcid = id_value(person.ids, "orcid:");
  }
  return people;
}

void read_standard_numbers(Record& record, std::string_view ids) {
  if (record.issn.empty()) record.issn = id_value(ids, "issn:");
  if (record.isbn.empty()) record.isbn = id_value(ids, "isbn:");
}

void read_ids(Record& record, std::string_view ids) {
  for (const auto id : split(ids, " ")) {
    // Early dumps say "meta:" for "omid:".
    auto identifier =
        parse_identifier(id.starts_with("meta:") ? "omid" + std::string(id.substr(4)) : std::string(id));
    if (!identifier) continue;
    if (record.id.empty() && identifier->starts_with("omid:")) record.id = *identifier;
    record.identifiers.push_back(std::move(*identifier));
  }
  if (const auto pmid = id_value(ids, "pmid:"); !pmid.empty())
    record.extra.push_back({"pmid", std::string(pmid)});
  read_standard_numbers(record, ids);
}

void read_cell(Record& record, std::string_view key, std::string_view cell) {
  if (const auto* plain = std::ranges::find(plain_columns, key, &RecordField<std::string>::name);
      plain != plain_columns.end()) {
    record.*plain->member = cell;
  } else if (key == "id") {
    read_ids(record, cell);
  } else if (key == "author" || key == "editor") {
    (key == "author" ? record.authors : record.editors) = parse_people(cell);
  } else if (key == "pubdate") {
    const auto date = parse_date(cell);
    record.year = date.year;
    if (date.month != 0) record.month = std::to_string(date.month);
  } else if (key == "venue") {
    const auto venue = split_ids(cell);
    record.venue = venue.name;
    read_standard_numbers(record, venue.ids);
  } else if (key == "publisher") {
    record.publisher = split_ids(cell).name;
  } else if (key == "type") {
    // In this table, the type "journal" means a whole periodical.
    record.type = equals_ignoring_case(cell, "journal") ? "misc" : bibtex_type_of(cell);
  }
}

}  // namespace

bool is_opencitations_meta(const std::vector<std::string>& headings) {
  constexpr auto keys =
      std::to_array<std::string_view>({"id", "title", "author", "pubdate", "venue", "page"});
  return std::ranges::all_of(keys,
                             [&](auto key) { return std::ranges::count(headings, key, label_key) > 0; });
}

Record record_from_meta_row(const std::vector<std::string>& headings, const std::vector<std::string>& cells) {
  Record record;
  for (std::size_t i = 0; i < headings.size(); ++i) read_cell(record, label_key(headings[i]), cells[i]);
  return record;
}

}  // namespace citedex
