#include "corpus/readers/json/jsonl.h"

#include <utility>

#include <algorithm>
#include "corpus/readers/common/ignored_label_reporter.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/json/record.h"

namespace citedex {

bool recognizes_jsonl(std::string_view head) {
  const auto first = first_json_item(head, {"hits"});
  if (!first.has_any({"id", "title"})) return false;
  // Later releases may add members, so a member that only citedex writes outweighs any unknown ones.
  return std::ranges::all_of(first.names, is_record_member) ||
         first.has_any(
             {"sources", "stream", "title_markup", "originals", "publtype", "venue_id", "cited_by"});
}

void read_jsonl(Input& input, Sink& sink) {
  IgnoredLabelReporter watch(input.name(), "members", sink);
  for_each_json_item(input, watch, {"hits"}, [&](const JsonValue& item, std::size_t line) {
    Record record;
    read_record_members(record, item);
    simdjson::dom::object members;
    if (item.get(members) != simdjson::SUCCESS) return;
    for (const auto [name, value] : members) {
      if (is_record_member(name) || value.is_null()) continue;
      watch.unread(name,
                   value.is_string() ? json_text(simdjson::dom::element(value)) : simdjson::minify(value));
    }
    add_if_named(std::move(record), input.name(), line, watch);
  });
  watch.finish();
}

}  // namespace citedex
