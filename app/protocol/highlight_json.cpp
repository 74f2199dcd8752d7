#include "app/protocol/highlight_json.h"

#include "analysis/text/utf8.h"
#include "search/snippets/highlight.h"

namespace citedex {

void write_ranges(JsonWriter& json, std::string_view text, Field field, std::span<const SoughtWord> sought) {
  std::size_t bytes = 0;
  std::size_t units = 0;
  const auto units_before = [&](std::size_t offset) {
    while (bytes < offset) units += next_code_point(text, bytes) > 0xFFFF ? 2 : 1;
    return units;
  };
  json.begin_array();
  for (const Span span : find_highlights(text, field, sought)) {
    json.begin_array().value(units_before(span.begin));
    json.value(units_before(span.end)).end_array();
  }
  json.end_array();
}

void write_highlights(JsonWriter& json, const Record& record, std::span<const SoughtWord> sought) {
  json.key("highlights").begin_object();
  write_ranges(json.key("title"), record.title, Field::Title, sought);
  write_ranges(json.key("venue"), record.venue, Field::Venue, sought);
  json.key("authors").begin_array();
  for (const Contributor& author : record.authors) write_ranges(json, author.name, Field::Author, sought);
  json.end_array().end_object();
}

}  // namespace citedex
