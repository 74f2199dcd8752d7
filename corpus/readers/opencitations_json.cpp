#include "corpus/readers/opencitations_json.h"

#include <utility>

#include "analysis/ascii.h"
#include "corpus/identifiers.h"
#include "corpus/readers/exports/dates.h"
#include "corpus/readers/exports/work_types.h"
#include "corpus/readers/json_prose.h"
#include "corpus/readers/json_record.h"
#include "corpus/readers/json_walker.h"

namespace citedex {
namespace {

/// The ids in a list, in "omid:br/1 doi:10.1234/a", or in the first API's "coci => 10.1234/a; doci => …".
std::vector<std::string> ids_in(const JsonValue& value) {
  std::vector<std::string> ids;
  for (const auto& text : json_texts(value)) {
    for (auto word : split(text, " ")) {
      if (word.ends_with(';')) word.remove_suffix(1);
      if (word != "=>") {
        ids.emplace_back(word);
      } else if (!ids.empty()) {
        ids.pop_back();
      }
    }
  }
  return ids;
}

/// Meta puts ids after a name: "Tarn, Wen [orcid:0000-0002-1825-0097 omid:ra/1]".
std::string name_in(std::string_view text) {
  const auto bracket = text.rfind('[');
  const bool has_ids =
      text.ends_with(']') && bracket != std::string_view::npos && contains(text.substr(bracket), ":");
  return std::string(trim(has_ids ? text.substr(0, bracket) : text));
}

std::string id_after_name(std::string_view text, std::string_view scheme) {
  for (const auto id : split(text.substr(text.rfind('[') + 1), " ]")) {
    if (id.starts_with(scheme)) return std::string(id.substr(scheme.size()));
  }
  return {};
}

std::vector<Contributor> people_in(const JsonValue& value) {
  std::vector<Contributor> people;
  for (const auto& text : json_texts(value)) {
    for (const auto person : split(text, ";")) {
      people.push_back({.name = name_in(person), .orcid = id_after_name(person, "orcid:")});
    }
  }
  return people;
}

Record to_record(const JsonValue& item) {
  const auto venue = json_prose(item["venue"]);
  const auto [year, month] = parse_date(json_text(item["pub_date"]));
  Record record{.type = std::string(bibtex_type_of(json_text(item["type"]))),
                .title = json_prose(item["title"]),
                .authors = people_in(item["author"]),
                .editors = people_in(item["editor"]),
                .venue = name_in(venue),
                .year = year,
                .month = month == 0 ? "" : std::to_string(month),
                .volume = json_text(item["volume"]),
                .number = json_text(item["issue"]),
                .pages = json_text(item["page"]),
                .publisher = name_in(json_text(item["publisher"])),
                .issn = id_after_name(venue, "issn:")};
  for (const auto& id : ids_in(item["id"])) {
    if (id.starts_with("isbn:") && record.isbn.empty()) record.isbn = id.substr(id.find(':') + 1);
    if (id.starts_with("pmid:")) record.extra.push_back({"pmid", id.substr(id.find(':') + 1)});
    auto identifier = parse_identifier(id);
    if (!identifier) continue;
    if (identifier->starts_with("omid:") && record.id.empty()) record.id = *identifier;
    if (identifier->starts_with("doi:") && record.doi.empty()) record.doi = *identifier;
    record.identifiers.push_back(std::move(*identifier));
  }
  return record;
}

}  // namespace

bool recognizes_opencitations_json(std::string_view head) {
  const auto first = first_json_item(head);
  return (first.has_any({"citing"}) && first.has_any({"cited"})) ||
         (first.has_any({"pub_date"}) && first.has_any({"id"}));
}

void read_opencitations_json(Input& input, Sink& sink) {
  for_each_json_item(input, sink, {}, [&](const JsonValue& item, std::size_t line) {
    Link link{ids_in(item["citing"]), ids_in(item["cited"])};
    if (link.citing.empty() && link.cited.empty()) {
      add_if_named(to_record(item), input.name(), line, sink);
    } else if (link.citing.empty() || link.cited.empty()) {
      sink.skip({input.name(), line, "", "the citation lacks its citing or its cited work"});
    } else {
      sink.add_link(std::move(link));
    }
  });
}

}  // namespace citedex
