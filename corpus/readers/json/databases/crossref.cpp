#include "corpus/readers/json/databases/crossref.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/cleaning/markup.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/json/csl_item.h"
#include "corpus/readers/json/prose.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/types/renaming.h"

namespace citedex {
namespace {

const JsonPaths item_paths = {"items", "message/items", "message"};

/// Crossref's types that CSL lacks.
constexpr auto types = std::to_array<Renaming>({
    {"proceedings", "proceedings"},
    {"monograph", "book"},
    {"edited-book", "book"},
    {"reference-book", "book"},
    {"book-section", "incollection"},
    {"book-part", "incollection"},
    {"reference-entry", "incollection"},
    {"dissertation", "thesis"},
});

/// Returns the abstract without the heading "Abstract", which many publishers include.
std::string abstract_of(const JsonValue& work) {
  const auto text = json_text(work["abstract"]);
  constexpr std::string_view heading_end = "title>";
  const auto closing = text.find("</");
  const auto end = text.find(heading_end, closing);
  const bool has_heading =
      end != std::string::npos &&
      equals_ignoring_case(without_markup(text.substr(0, end + heading_end.size())), "abstract");
  return without_markup(has_heading ? text.substr(end + heading_end.size()) : text);
}

Reference to_reference(const JsonValue& item) {
  Reference reference{.identifiers = json_texts(item["DOI"]),
                      .text = json_prose(item["unstructured"]),
                      .title = json_prose(item["article-title"]),
                      .author = json_prose(item["author"]),
                      .venue = json_prose(item["journal-title"]),
                      .volume = json_text(item["volume"]),
                      .page = json_text(item["first-page"])};
  // The year may have a suffix: "2004a".
  reference.year = parse_integer(json_text(item["year"]).substr(0, 4)).value_or(0);
  // The volume's title is the cited work's title, unless the reference also names an article or a chapter.
  auto& volume_title = reference.title.empty() ? reference.title : reference.venue;
  if (volume_title.empty()) volume_title = json_prose(item["volume-title"]);
  if (reference.venue.empty()) reference.venue = json_prose(item["series-title"]);
  return reference;
}

void read_container(Record& record, const JsonValue& work) {
  const auto titles = json_texts(work["container-title"]);
  if (record.type == "book" || record.type == "proceedings") {
    if (!titles.empty()) record.series = std::exchange(record.venue, {});
  } else if (record.type == "incollection" && titles.size() == 2) {
    record.series = std::exchange(record.venue, without_markup(titles.back()));
  } else if (record.type == "thesis") {
    for (const JsonValue& school : json_items(work["institution"])) record.school = json_text(school["name"]);
  } else if (record.venue.empty()) {
    record.venue = json_prose(work["event"]["name"]);
  }
}

/// A retracted work has "updated-by". The retraction notice has "update-to", and is not itself retracted. A
/// reinstatement cancels the retractions up to its date.
bool is_retracted(const JsonValue& work) {
  using Day = std::array<std::int64_t, 3>;
  std::optional<Day> retracted;
  std::optional<Day> reinstated;
  for (const JsonValue& update : json_items(work["updated-by"])) {
    const auto type = lower_ascii(json_text(update["type"]));
    const JsonValue parts = update["updated"]["date-parts"].at(0);
    const bool is_reinstatement = type == "reinstatement";
    if (!is_reinstatement && !is_one_of_words(type, " retraction withdrawal removal ")) continue;
    // Where a date is incomplete, the reinstatement is taken to be the later of the two.
    const auto part = [&](std::size_t place) {
      return json_integer(parts.at(place)).value_or(is_reinstatement ? INT64_MAX : 0);
    };
    auto& latest = is_reinstatement ? reinstated : retracted;
    latest = std::max(latest.value_or(Day{}), Day{part(0), part(1), part(2)});
  }
  return retracted > reinstated;
}

Record crossref_record(const JsonValue& work) {
  Record record = record_from_csl(work);
  // These name Crossref itself and the services that preserve a copy, which no reference should print.
  std::erase_if(record.extra,
                [](const NamedText& field) { return is_one_of_words(field.name, " source archive "); });
  if (const auto type = renamed(json_text(work["type"]), types)) record.type = *type;
  // Some publishers repeat the subtitle in the title.
  if (const auto subtitle = json_prose(work["subtitle"]);
      !lower_ascii(record.title).ends_with(lower_ascii(subtitle))) {
    record.title = json_marked_prose(work["title"]);
    add_subtitle(record.title, json_marked_prose(work["subtitle"]));
    take_title_markup(record);
  }
  record.withdrawn = is_retracted(work);
  record.abstract = abstract_of(work);
  read_container(record, work);
  for (const std::string_view date : {"published", "published-print", "published-online", "approved"}) {
    if (record.year == 0) record.year = parse_date(json_text(work[date]["date-parts"].at(0).at(0))).year;
  }
  const std::string print_year = json_text(work["published-print"]["date-parts"].at(0).at(0));
  if (!print_year.empty() && print_year != std::to_string(record.year))
    record.extra.push_back({"print-year", print_year});
  if (record.pages.empty()) record.pages = json_text(work["article-number"]);
  if (record.address.empty()) record.address = json_text(work["publisher-location"]);
  for (const JsonValue& item : json_items(work["reference"])) record.references.push_back(to_reference(item));
  return record;
}

}  // namespace

bool recognizes_crossref(std::string_view head) {
  if (first_json_item(head).has_any({"message-type"})) {
    return contains(head, "\"work\"") || contains(head, "\"work-list\"");
  }
  return first_json_item(head, item_paths)
      .has_any({"reference-count", "references-count", "is-referenced-by-count", "deposited", "reference"});
}

void read_crossref(Input& input, Sink& sink) {
  for_each_json_item(input, sink, item_paths, [&](const JsonValue& work, std::size_t line) {
    add_if_named(crossref_record(work), input.name(), line, sink);
  });
}

}  // namespace citedex
