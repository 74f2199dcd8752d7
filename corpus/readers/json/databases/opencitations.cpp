#include "corpus/readers/json/databases/opencitations.h"

#include <algorithm>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/opencitations_meta.h"
#include "corpus/readers/json/prose.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// The ids in a list, in "omid:br/1 doi:10.1234/a", or in the first API's "coci => 10.1234/a; doci => …".
std::vector<std::string> ids_in(const JsonValue& value) {
  std::vector<std::string> ids;
  for (const auto& text : json_texts(value)) {
    for (auto word : split(text, " ")) {
      if (word.ends_with(';')) word.remove_suffix(1);
      if (word != "=>") {
        add_item(ids, std::string(word));
      } else if (!ids.empty() && ids.size() <= max_list_items) {
        ids.pop_back();
      }
    }
  }
  return ids;
}

/// Meta's JSON has one object for each row of its table. A cell may be split into a list.
Record opencitations_record(const JsonValue& item) {
  static const std::vector<std::string> headings = {
      "id", "title", "author", "editor", "pub_date", "venue", "volume", "issue", "page", "type", "publisher"};
  std::vector<std::string> cells;
  for (const std::string_view heading : headings) {
    cells.push_back(join(json_items(item[heading]), heading == "id" ? " " : "; ", json_prose));
  }
  Record record = record_from_meta_row(headings, cells);
  // A work with no OMID and no title is still known by its DOI.
  const auto doi =
      std::ranges::find_if(record.identifiers, [](const auto& id) { return id.starts_with("doi:"); });
  if (doi != record.identifiers.end()) record.doi = *doi;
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
      add_if_named(opencitations_record(item), input.name(), line, sink);
    } else if (link.citing.empty() || link.cited.empty()) {
      sink.skip({input.name(), line, "", "the citation lacks its citing or its cited work"});
    } else {
      sink.add_link(std::move(link));
    }
  });
}

}  // namespace citedex
