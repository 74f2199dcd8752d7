#include "corpus/readers/dblp/api.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/common/xml_parser.h"
#include "corpus/readers/dblp/field_reader.h"
#include "corpus/readers/dblp/xml_fields.h"

namespace citedex {
namespace {

/// The leaves of a hit's `info`, which are the same in JSON and in XML.
using Hit = std::vector<DblpField>;

struct HitType {
  std::string_view label;  ///< The start of the API's name for the type.
  std::string_view type;
  std::string_view publtype;
};

constexpr auto hit_types = std::to_array<HitType>({
    {"Journal", "article", ""},
    {"Conference", "inproceedings", ""},
    {"Books", "book", ""},
    {"Editorship", "proceedings", ""},
    {"Parts", "incollection", ""},
    {"Reference", "incollection", "encyclopedia"},
    {"Data", "data", ""},
    {"Informal", "", "informal"},
    {"Withdrawn", "", "withdrawn"},
});

std::string_view text_of(const Hit& hit, std::string_view name) {
  const auto found = std::ranges::find(hit, name, &DblpField::name);
  return found == hit.end() ? std::string_view() : found->text;
}

void set_type(Record& record, std::string_view label) {
  for (const auto& row : hit_types) {
    if (!label.starts_with(row.label)) continue;
    record.type = row.type;
    record.publtype = row.publtype;
  }
  if (record.type == "book" && record.id.starts_with("phd/")) record.type = "phdthesis";
  if (record.type == "book" && record.id.starts_with("ms/")) record.type = "mastersthesis";
}

Record to_record(const Hit& hit) {
  Record record{.id = std::string(text_of(hit, "key"))};
  record.identifiers.push_back("dblp:" + record.id);
  set_type(record, text_of(hit, "type"));
  for (const auto& field : hit) {
    const std::string_view name = field.name;
    if (name == "venue") {
      // A book's venue is its series, and so is the second venue of a volume.
      (record.type == "book" || !record.venue.empty() ? record.series : record.venue) = field.text;
    } else if (name == "access") {
      record.withdrawn = field.text == "withdrawn";
      if (field.text == "open") record.open_access.emplace_back(text_of(hit, "ee"));
    } else if (name != "key" && name != "type" && name != "url") {
      add_dblp_field(record, field);
    }
  }
  if (record.type == "proceedings" && record.editors.empty()) std::swap(record.authors, record.editors);
  return record;
}

PersonEntry to_person(const Hit& hit) {
  constexpr std::string_view marker = "/pid/";
  const auto url = text_of(hit, "url");
  const auto start = url.find(marker);
  if (start == std::string_view::npos) return {};
  PersonEntry person{.pid = std::string(url.substr(start + marker.size()))};
  if (const auto name = text_of(hit, "author"); !name.empty()) person.names.emplace_back(name);
  for (const auto& field : hit) {
    if (field.name == "alias") person.names.push_back(field.text);
    if (field.name == "note") add_dblp_field(person, field);
  }
  return person;
}

class HitReader {
 public:
  HitReader(std::string file, Sink& sink) : file_(std::move(file)), sink_(sink) {}

  void add(const Hit& hit, std::size_t line) {
    if (!text_of(hit, "key").empty()) {
      sink_.add_record(to_record(hit), line);
    } else if (!text_of(hit, "title").empty()) {
      skip(line, "the publication has no key");
    } else if (auto person = to_person(hit); !person.pid.empty() && !person.names.empty()) {
      sink_.add_person(std::move(person));
    } else {
      ++others_;
    }
  }

  void skip(std::size_t line, std::string why) { sink_.skip({file_, line, "", std::move(why)}); }

  void finish() {
    if (others_ == 0) return;
    sink_.notice({.file = file_,
                  .message = fmt::format("hits that are venues, or authors with no pid, hold no records: {}",
                                         others_)});
  }

 private:
  std::string file_;
  Sink& sink_;
  std::size_t others_ = 0;
};

/// A leaf is text, or an object with "text" and attributes, or a list of either.
void add_leaves(Hit& hit, std::string_view name, const JsonValue& value) {
  for (const JsonValue& leaf : json_items(value)) {
    DblpField field{.name = std::string(name),
                    .text = json_text(leaf.is_object() ? leaf["text"] : leaf),
                    .type = json_text(leaf["@type"]),
                    .pid = json_text(leaf["@pid"]),
                    .orcid = json_text(leaf["@orcid"])};
    if (!field.text.empty()) hit.push_back(std::move(field));
  }
}

Hit to_hit(const JsonValue& info) {
  Hit hit;
  simdjson::dom::object members;
  if (info.get(members) != simdjson::SUCCESS) return hit;
  for (const auto member : members) add_leaves(hit, member.key, simdjson::dom::element(member.value));
  add_leaves(hit, "author", info["authors"]["author"]);
  add_leaves(hit, "alias", info["aliases"]["alias"]);
  add_leaves(hit, "note", info["notes"]["note"]);
  return hit;
}

class XmlHits : public XmlHandler {
 public:
  explicit XmlHits(HitReader& reader) : reader_(reader) {}

  void start_element(const XmlTag& tag) override {
    if (info_depth_ == 0) {
      if (tag.name != "info") return;
      info_depth_ = tag.depth;
      line_ = tag.line;
    } else if (field_depth_ == 0 && tag.name != "authors" && tag.name != "aliases" && tag.name != "notes") {
      field_depth_ = tag.depth;
      fields_.start(tag);
    }
  }

  void add_text(std::string_view text) override { fields_.add_text(text); }

  void end_element(std::size_t depth) override {
    if (depth == field_depth_) {
      field_depth_ = 0;
      if (const DblpField* field = fields_.end()) hit_.push_back(*field);
    } else if (depth == info_depth_) {
      info_depth_ = 0;
      if (auto excess = fields_.end_record(); !excess.empty()) {
        reader_.skip(line_, std::move(excess));
      } else {
        reader_.add(hit_, line_);
      }
      hit_.clear();
    }
  }

 private:
  HitReader& reader_;
  Hit hit_;
  DblpFieldReader fields_;
  std::size_t info_depth_ = 0;  ///< This and the next depth are 0 outside their elements.
  std::size_t field_depth_ = 0;
  std::size_t line_ = 0;
};

/// Names the kind of a reply from the older API that holds no records. Returns "" for any other reply.
std::string_view recordless_kind(std::string_view head) {
  const auto root = document_type(head);
  if (root == "authors" && contains(head, "urlpt=")) return "an author search";
  if (root == "dblpperson" && contains(head, "<dblpkey")) return "a list of keys";
  return {};
}

}  // namespace

bool recognizes_dblp_api(std::string_view head) {
  if (document_type(head) == "result") return contains(head, "<hits");
  return !recordless_kind(head).empty() || (first_json_item(head).has_any({"result"}) &&
                                            contains(head, "\"hits\"") && contains(head, "\"@total\""));
}

void read_dblp_api(Input& input, Sink& sink) {
  constexpr std::size_t head_size = 4096;
  const auto head = input.peek(head_size);
  if (const auto kind = recordless_kind(head); !kind.empty()) {
    sink.notice({.file = input.name(),
                 .message = fmt::format("this reply of dblp's is {}, which holds no records", kind)});
    return;
  }
  HitReader reader(input.name(), sink);
  if (trim(head).starts_with('<')) {
    XmlHits handler(reader);
    parse_xml(input, handler, sink);
  } else {
    for_each_json_item(input, sink, {"result/hits/hit"}, [&](const JsonValue& hit, std::size_t line) {
      reader.add(to_hit(hit["info"]), line);
    });
  }
  reader.finish();
}

}  // namespace citedex
