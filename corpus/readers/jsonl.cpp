#include "corpus/readers/jsonl.h"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/ascii.h"
#include "corpus/readers/json.h"

namespace citedex {
namespace {

/// Members that OpenAlex, Crossref, CSL or AMiner have and we have not.
constexpr auto foreign_members = std::to_array<std::string_view>(
    {"authorships", "display_name", "publication_year", "referenced_works", "DOI", "URL", "author", "editor",
     "container-title", "issued", "indexed", "reference-count", "message-type", "n_citation"});

template <typename Fields>
auto* find_field(const Fields& fields, std::string_view name) {
  const auto found = std::ranges::find_if(fields, [&](const auto& field) { return field.name == name; });
  return found == fields.end() ? nullptr : &*found;
}

void fill_from_id(std::string& field, std::string_view id, std::string_view prefix) {
  if (field.empty() && id.starts_with(prefix)) field = id.substr(prefix.size());
}

Contributor to_contributor(const JsonValue& value) {
  if (!value.is_object()) return {.name = json_text(value)};
  Contributor person{.name = json_text(value["name"]),
                     .family = json_text(value["family"]),
                     .homonym = json_text(value["homonym"]),
                     .pid = json_text(value["pid"]),
                     .orcid = json_text(value["orcid"]),
                     .id = json_text(value["id"])};
  if (const auto given = json_text(value["given"]); person.name.empty() && !given.empty()) {
    person.name = given + " " + person.family;
  }
  fill_from_id(person.pid, person.id, "dblp:");
  fill_from_id(person.orcid, person.id, "orcid:");
  return person;
}

template <typename Integer>
std::optional<Integer> to_integer(const JsonValue& value) {
  const auto number = json_integer(value);
  if (!number || !std::in_range<Integer>(*number)) return std::nullopt;
  return static_cast<Integer>(*number);
}

void read_member(Record& record, std::string_view name, const JsonValue& value) {
  if (const auto* text = find_field(text_fields, name)) {
    record.*text->member = json_text(value);
  } else if (name == "year") {
    record.year = to_integer<int>(value).value_or(0);
  } else if (const auto* people = find_field(contributor_fields, name)) {
    for (const JsonValue& item : json_items(value)) (record.*people->member).push_back(to_contributor(item));
  } else if (const auto* list = find_field(list_fields, name)) {
    record.*list->member = json_texts(value);
  } else if (const auto* named = find_field(named_text_fields, name)) {
    for (const JsonValue& item : json_items(value)) {
      (record.*named->member).push_back({json_text(item["name"]), json_text(item["text"])});
    }
  } else if (const auto* flag = find_field(flag_fields, name)) {
    bool is_set = false;
    record.*flag->member = value.get(is_set) == simdjson::SUCCESS && is_set;
  } else if (name == "cited_by") {
    record.cited_by = to_integer<std::uint32_t>(value);
  } else if (name == "versions") {
    record.versions = json_texts(value);
  }
}

}  // namespace

bool recognizes_jsonl(std::string_view head) {
  head = trim(head);
  const auto names = json_member_names(head.substr(0, head.find('\n')));
  const auto has = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
  return (has("id") || has("title")) && std::ranges::none_of(foreign_members, has);
}

void read_jsonl(Input& input, Sink& sink) {
  for_each_json_line(input, sink, [&](const JsonValue& object, std::size_t line) {
    Record record;
    for (const auto member : simdjson::dom::object(object.value_unsafe())) {
      read_member(record, member.key, simdjson::dom::element(member.value));
    }
    if (record.id.empty() && record.title.empty() && record.doi.empty()) {
      sink.skip({input.name(), line, "", "the record has no id, title or DOI"});
    } else {
      sink.add_record(std::move(record), line);
    }
  });
}

}  // namespace citedex
