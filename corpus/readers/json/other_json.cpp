#include "corpus/readers/json/other_json.h"

#include <algorithm>
#include <utility>
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/columns.h"
#include "corpus/record/submission.h"

namespace citedex {
namespace {

const JsonPaths usual_wrappers = {"results", "data",     "items",        "papers",
                                  "records", "articles", "publications", "hits"};

/// The first of the members that has text.
std::string first_text(const JsonValue& object, std::initializer_list<std::string_view> names) {
  for (const auto name : names) {
    if (auto text = json_text(object[name]); !text.empty()) return text;
  }
  return {};
}

/// The text of a string, or the name in an object for a person, a venue or a keyword.
std::string text_of_item(const JsonValue& item) {
  if (!item.is_object()) return json_text(item);
  if (auto name = first_text(item, {"name", "display_name", "full_name", "fullName", "literal"});
      !name.empty())
    return name;
  return join({first_text(item, {"family", "last", "lastName", "last_name", "surname"}),
               first_text(item, {"given", "first", "firstName", "first_name"})},
              ", ");
}

/// Adds the members of `object`, descending one level into nested objects.
void add_members(ExportEntry& entry, const std::string& path, const JsonValue& object,
                 IgnoredLabelReporter& watch) {
  simdjson::dom::object members;
  if (object.get(members) != simdjson::SUCCESS) return;
  for (const auto member : members) {
    const auto name = join({path, member.key}, ".");
    const JsonValue value{simdjson::dom::element(member.value)};
    const auto items = json_items(value);
    const Label* label = find_label(named_columns(), name);
    const bool is_list = value.is_array() && label != nullptr && label->member == nullptr;
    const auto text =
        is_list ? join(items, "; ", text_of_item) : text_of_item(value.is_array() ? value.at(0) : value);
    if (label != nullptr && !text.empty()) {
      // The closing semicolon keeps the only item of a list from being split at its commas.
      entry.texts.push_back({label, is_list && items.size() == 1 && contains(text, ",") ? text + ";" : text});
    } else if (!value.is_object() && !items.empty()) {
      watch.unread(name, value.is_array() && text.empty() ? "[]" : text);
    }
    if (value.is_object() && path.empty() && !name.empty()) add_members(entry, name, value, watch);
  }
}

/// HotCRP gives each author as an object with an affiliation.
void add_affiliations(Record& record, const std::vector<JsonValue>& authors) {
  if (authors.size() != record.authors.size()) return;
  for (const JsonValue& author : authors) {
    if (author.is_object())
      record.extra.push_back({std::string(author_affiliation_field), json_text(author["affiliation"])});
  }
}

bool names_title(std::string_view name) {
  const Label* label = find_label(named_columns(), name);
  // OpenAlex's authors and institutions have a display_name too.
  return label != nullptr && label->member == &Record::title && name != "display_name";
}

}  // namespace

bool recognizes_other_json(std::string_view head) {
  return std::ranges::any_of(first_json_item(head, usual_wrappers, names_title).names, names_title);
}

void read_other_json(Input& input, Sink& sink) {
  IgnoredLabelReporter watch(input.name(), "members", sink);
  for_each_json_item(input, watch, usual_wrappers, [&](const JsonValue& item, std::size_t line) {
    ExportEntry entry;
    add_members(entry, "", item, watch);
    Record record = to_record(std::move(entry), NameListStyle::Free);
    add_affiliations(record, json_items(item["authors"]));
    deliver(std::move(record), input.name(), line, watch);
  });
  watch.finish();
}

}  // namespace citedex
