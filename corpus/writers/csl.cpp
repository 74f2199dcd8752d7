#include "corpus/writers/csl.h"

#include <algorithm>
#include <vector>

#include "analysis/latex/rich_text.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/record/types/standard_fields.h"
#include "corpus/record/types/subtypes.h"
#include "corpus/writers/common/editions.h"
#include "corpus/writers/common/implied_fields.h"
#include "corpus/writers/common/names.h"
#include "corpus/writers/record_json.h"

namespace citedex {
namespace {

/// Writes `text` as a CSL variable. It also goes to "custom" if part of it would read as markup.
void move_variable(JsonWriter& json, std::string_view name, std::string& text) {
  json.known_member(name, text);
  if (!contains(text, "</")) text.clear();
}

/// CSL allows no further members in a name, so a list with ids or homonym numbers also goes to "custom".
void move_names(JsonWriter& json, std::string_view role, std::vector<Contributor>& people) {
  if (people.empty()) return;
  json.key(role).begin_array();
  bool is_exact = true;
  for (auto& person : people) {
    const auto name = name_parts_of(person);
    json.begin_object();
    if (name.given.empty()) {
      json.member("literal", person.name);
    } else {
      json.member("family", name.family).member("given", name.given);
      json.known_member("suffix", name.suffix);
    }
    json.end_object();
    is_exact = is_exact && display_name(name) == person.name && !contains(person.name, "</") &&
               person.homonym.empty() && person.pid.empty() && person.orcid.empty();
    person.id.clear();
  }
  json.end_array();
  if (is_exact) people.clear();
}

void write_date(JsonWriter& json, std::string_view name, const std::vector<int>& parts) {
  json.key(name).begin_object().key("date-parts").begin_array().begin_array();
  for (const int part : parts) json.value(part);
  json.end_array().end_array().end_object();
}

void move_issued(JsonWriter& json, Record& rest) {
  const auto parts = issued_parts(rest);
  if (parts.empty()) {
    if (const auto text = value_of(rest, {"date"}); !text.empty())
      json.key("issued").begin_object().member("literal", text).end_object();
    return;
  }
  write_date(json, "issued", parts);
  std::erase(rest.extra, NamedText{"date", iso_date(parts)});
  if (parts.size() > 1) rest.month.clear();
  rest.year = 0;
}

/// Writes the variable, and returns whether it reads back as exactly `text`.
bool write_field(JsonWriter& json, const StandardField& field, std::string_view text) {
  if (field.form == FieldForm::Names) {
    auto people = people_in(text);
    move_names(json, field.csl, people);
    return false;
  }
  if (field.form == FieldForm::Text) {
    json.member(field.csl, text);
    // Styles from before CSL 1.0.2 know it by this name.
    if (field.csl == "event-title") json.member("event", text);
    return !contains(text, "</");
  }
  const auto parts = date_parts(text);
  if (parts.empty()) {
    json.key(field.csl).begin_object().member("literal", text).end_object();
    return true;
  }
  write_date(json, field.csl, parts);
  return iso_date(parts) == text;
}

void move_standard_fields(JsonWriter& json, Record& rest, const WorkKind& kind) {
  const auto& fields = standard_fields(kind);
  // A talk's venue is its event, and styles would print both.
  const bool is_at_event = rest.type == "misc" && rest.venue == value_of(rest, {"eventtitle"});
  std::vector<std::string_view> written;
  for (const StandardField* field : fields) {
    const auto text = value_of(rest, *field);
    if (text.empty() || std::ranges::count(written, field->csl) != 0) continue;
    if (is_at_event && field->member == &Record::venue) continue;
    written.push_back(field->csl);
    const bool is_first = *std::ranges::find(fields, field->csl, &StandardField::csl) == field;
    if (write_field(json, *field, text) && is_first) clear(rest, *field);
  }
}

void move_lists(JsonWriter& json, Record& rest, const Record& record) {
  const auto url =
      std::ranges::find_if(rest.urls, [&](const auto& one) { return is_own_address(record, one); });
  if (url != rest.urls.end()) {
    json.member("URL", *url);
    if (rest.urls.size() == 1) rest.urls.clear();
  }
  json.known_member("keyword", join(rest.keywords, ", "));
  const auto holds_separator = [](const std::string& keyword) { return contains_any(keyword, {",", ";"}); };
  if (std::ranges::none_of(rest.keywords, holds_separator)) rest.keywords.clear();
}

}  // namespace

void write_csl_item(JsonWriter& json, const Record& record) {
  const WorkKind& kind = kind_of(record);
  Record rest = with_implied_fields(record);
  json.begin_object();
  move_variable(json, "id", rest.id);
  json.member("type", kind.csl);
  move_names(json, "author", rest.authors);
  move_names(json, "editor", rest.editors);
  move_issued(json, rest);
  if (!record.title_markup.empty()) rest.title = to_tagged_text(parse_markup(record.title_markup));
  move_variable(json, "title", rest.title);
  if (!record.title_markup.empty()) rest.title = record.title;
  move_standard_fields(json, rest, kind);
  move_lists(json, rest, record);
  // A bibliography is passed on to others, so it does not name the user's files.
  rest.sources.clear();
  write_record(json.key("custom"), rest);
  json.end_object();
}

}  // namespace citedex
