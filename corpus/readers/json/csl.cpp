#include "corpus/readers/json/csl.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/cleaning/markup.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/json/csl_date.h"
#include "corpus/readers/json/csl_item.h"
#include "corpus/readers/json/prose.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"
#include "corpus/record/types/renaming.h"
#include "corpus/record/types/standard_fields.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {
namespace {

const JsonPaths csl_paths = {"items", "references"};

/// The type names that doi.org returns for Crossref's DOIs.
constexpr auto other_type_names = std::to_array<Renaming>({
    {"journal-article", "article-journal"},
    {"proceedings-article", "paper-conference"},
    {"book-chapter", "chapter"},
});

/// Alternative names to try when an item lacks a variable.
constexpr auto other_variable_names = std::to_array<Renaming>({
    {"page", "page-first"},
    {"title-short", "shortTitle"},
    {"container-title-short", "journalAbbreviation"},
    {"event-title", "event"},
});

std::string join_name_parts(const JsonValue& name, std::initializer_list<std::string_view> parts) {
  std::string joined;
  bool is_attached = true;
  for (const auto part : parts) {
    const auto text = json_prose(name[part]);
    if (text.empty()) continue;
    joined += is_attached ? text : " " + text;
    // Some particles take no space after them: "d'Alembert" and "al-Farabi".
    is_attached =
        part.ends_with("particle") && (text.ends_with('\'') || text.ends_with("’") || text.ends_with('-'));
  }
  return joined;
}

Contributor to_contributor(const JsonValue& name) {
  if (!name.is_object()) return {.name = json_prose(name)};
  Contributor person{
      .name =
          join_name_parts(name, {"given", "dropping-particle", "non-dropping-particle", "family", "suffix"}),
      .family = join_name_parts(name, {"dropping-particle", "non-dropping-particle", "family"}),
      .homonym = json_text(name["homonym"]),
      .pid = json_text(name["pid"]),
      .orcid = json_text(name["orcid"])};
  if (auto literal = json_prose(name["literal"]); !literal.empty()) person.name = person.family = literal;
  if (person.name.empty()) person.name = json_prose(name["name"]);
  if (person.orcid.empty()) person.orcid = json_text(name["ORCID"]);
  return person;
}

/// Zotero stores extra fields in the note, as lines of "Name: value". Reads identifiers from them, and
/// returns the citation key.
std::string read_note(Record& record) {
  std::string key;
  for (const auto line : split(record.note, "\r\n")) {
    const auto colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const auto name = lower_ascii(trim(line.substr(0, colon)));
    const auto words = split(line.substr(colon + 1), " \t");
    if (words.empty()) continue;
    const std::string value(words.front());
    if (name == "citation key") key = value;
    if (name != "doi" && name != "pmid" && name != "arxiv" && name != "arxiv id") continue;
    if (auto identifier = parse_identifier(name.substr(0, name.find(' ')) + ":" + value)) {
      record.identifiers.push_back(std::move(*identifier));
    }
  }
  return key;
}

void read_id(Record& record, const JsonValue& item, std::string key) {
  for (const std::string_view name : {"citationKey", "citation-key"}) {
    if (auto given = json_text(item[name]); !given.empty()) key = std::move(given);
  }
  record.id = json_text(item["id"]);
  if (key.empty() || key == record.id) return;
  if (record.id.empty() || is_number(record.id) || contains(record.id, "zotero.org/")) {
    record.id = std::move(key);
  } else {
    record.extra.push_back({"citekey", std::move(key)});
  }
}

/// Null for a type that CSL lacks.
const WorkKind* kind_of_item(const JsonValue& item) {
  const auto name = lower_ascii(json_text(item["type"]));
  if (name == "thesis") return find_kind(thesis_kind(json_text(item["genre"])));
  return find_kind(renamed(name, other_type_names).value_or(name), &WorkKind::csl);
}

std::string name_as_text(const JsonValue& name) {
  const auto person = to_contributor(name);
  if (person.family.empty() || person.family == person.name) return person.name;
  return join({person.family, json_prose(name["suffix"]), json_prose(name["given"])}, ", ");
}

std::string variable_text(const JsonValue& item, const StandardField& field) {
  JsonValue value = item[field.csl];
  if (value.error() != simdjson::SUCCESS) {
    const auto other = renamed(field.csl, other_variable_names);
    if (!other) return {};
    value = item[*other];
  }
  if (field.form == FieldForm::Names) return join(json_items(value), " and ", name_as_text);
  return field.form == FieldForm::Date ? csl_date_text(value) : json_prose(value);
}

void read_standard_fields(Record& record, const JsonValue& item, const WorkKind& kind) {
  std::vector<std::string_view> taken;
  for (const StandardField* field : standard_fields(kind)) {
    auto text = variable_text(item, *field);
    if (text.empty() || std::ranges::count(taken, field->csl) != 0) continue;
    taken.push_back(field->csl);
    if (field->name == "eventtitle") set_if_empty(record.venue, text);
    const bool is_said_by_type = field->csl == "genre" && text == kind.genre;
    if (!is_said_by_type) fill(record, *field, std::move(text));
  }
}

/// Extra fields in "custom" are added to those from the CSL variables, and replace any of the same name.
void read_custom(Record& record, const JsonValue& custom) {
  auto extra = std::exchange(record.extra, {});
  read_record_members(record, custom);
  std::erase_if(extra, [&](const NamedText& field) { return has_extra(record, field.name); });
  record.extra.insert(record.extra.begin(), extra.begin(), extra.end());
}

void read_keywords(Record& record, const JsonValue& value) {
  if (value.is_array()) {
    record.keywords = json_texts(value);
    return;
  }
  const auto text = json_text(value);
  for (const auto keyword : split_list(text)) add_item(record.keywords, std::string(keyword));
}

}  // namespace

Record record_from_csl(const JsonValue& item) {
  Record record;
  const WorkKind* kind = kind_of_item(item);
  if (!json_text(item["type"]).empty()) record.type = kind == nullptr ? "misc" : kind->type;
  read_standard_fields(record, item, kind == nullptr ? *find_kind("article") : *kind);
  record.title = json_marked_prose(item["title"]);
  take_title_markup(record);
  for (const JsonValue& name : json_items(item["author"])) record.authors.push_back(to_contributor(name));
  for (const JsonValue& name : json_items(item["editor"])) record.editors.push_back(to_contributor(name));
  record.urls = json_texts(item["URL"]);
  read_csl_date(record, item["issued"]);
  read_keywords(record, item["keyword"]);
  read_id(record, item, read_note(record));
  read_custom(record, item["custom"]);
  if (kind != nullptr) note_subtype(record, kind->name);
  return record;
}

bool recognizes_csl(std::string_view head) {
  const auto first = first_json_item(head, csl_paths);
  if (!first.has_any({"id", "title", "DOI"})) return false;
  if (first.has_any({"issued", "container-title", "citation-key", "custom"})) return true;
  if (!first.has_any({"type"}) || first.has_any({"authors", "authorships", "year", "venue"})) return false;
  if (first.has_any({"author", "editor", "DOI", "URL", "page", "issue", "accessed"})) return true;
  // An item with so few members could also be citedex's own JSON, so the rest of the head decides.
  const auto mentions = [&](std::string_view name) { return contains(head, name); };
  return mentions("\"date-parts\"") || (trim(head).starts_with('[') && !mentions("\"authors\"") &&
                                        !mentions("\"year\"") && !mentions("\"sources\""));
}

void read_csl(Input& input, Sink& sink) {
  for_each_json_item(input, sink, csl_paths, [&](const JsonValue& item, std::size_t line) {
    add_if_named(record_from_csl(item), input.name(), line, sink);
  });
}

}  // namespace citedex
