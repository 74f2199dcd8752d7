#include "corpus/readers/dblp/xml.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/input/xml_head.h"
#include "corpus/readers/common/xml_parser.h"
#include "corpus/readers/dblp/field_reader.h"
#include "corpus/readers/dblp/xml_fields.h"

namespace citedex {
namespace {

constexpr auto record_elements =
    std::to_array<std::string_view>({"article", "inproceedings", "www", "proceedings", "book", "incollection",
                                     "phdthesis", "mastersthesis", "data", "person"});

bool is_record_element(std::string_view name) {
  return std::ranges::find(record_elements, name) != record_elements.end();
}

/// Whether `tag`, given without its angle brackets, opens a record and has a key.
bool opens_keyed_record(std::string_view tag) {
  const auto words = split(tag, " \t\r\n=");
  return !words.empty() && is_record_element(words.front()) && std::ranges::find(words, "key") != words.end();
}

/// Converts a date such as "2024-05-17" to the day number that Record::modified stores.
std::uint16_t day_of(std::string_view date) {
  using namespace std::chrono;
  if (date.size() != 10 || date[4] != '-' || date[7] != '-') return 0;
  const auto number = [&](std::size_t at, std::size_t digits) {
    return parse_integer(date.substr(at, digits)).value_or(0);
  };
  const year_month_day day = year(number(0, 4)) / number(5, 2) / number(8, 2);
  const auto count = day.ok() ? (sys_days(day) - sys_days(1990y / 1 / 1)).count() : 0;
  return std::in_range<std::uint16_t>(count) ? static_cast<std::uint16_t>(count) : 0;
}

/// A record whose end tag is still to come.
struct OpenRecord {
  std::size_t depth = 0;
  std::size_t line = 0;
  Record work;                        ///< Holds the key, also for a person.
  std::optional<PersonEntry> person;  ///< If set, the fields go here instead of to `work`.
};

class DblpHandler : public XmlHandler {
 public:
  DblpHandler(std::string file, Sink& sink) : file_(std::move(file)), sink_(sink) {}

  void start_element(const XmlTag& tag) override {
    if (!open_) {
      if (is_record_element(tag.name)) start_record(tag);
    } else if (tag.depth == open_->depth + 1) {
      fields_.start(tag);
    } else {
      fields_.start_inner(tag.name);
    }
  }

  void end_element(std::size_t depth) override {
    if (!open_) return;
    if (depth > open_->depth + 1) fields_.end_inner();
    if (depth == open_->depth + 1) end_field();
    if (depth == open_->depth) end_record();
  }

  void add_text(std::string_view text) override { fields_.add_text(text); }

 private:
  void start_record(const XmlTag& tag) {
    const auto key = trim(tag.attribute("key"));
    if (key.empty() && tag.depth == 1) return;  // A root may be called <data>.
    auto& record = open_.emplace();
    record.depth = tag.depth;
    record.line = tag.line;
    record.work.id = key;
    record.work.type = tag.name;
    record.work.publtype = tag.attribute("publtype");
    record.work.modified = day_of(tag.attribute("mdate"));

    const bool has_person_key = key.starts_with(person_prefix);
    if (tag.name == "person" || (tag.name == "www" && has_person_key)) {
      record.person = PersonEntry{.pid = std::string(key.substr(has_person_key ? person_prefix.size() : 0)),
                                  .is_disambiguation = contains(record.work.publtype, "disambiguation")};
    }
  }

  void end_field() {
    const DblpField* field = fields_.end();
    if (field == nullptr) return;
    if (open_->person) {
      add_dblp_field(*open_->person, *field);
    } else {
      add_dblp_field(open_->work, *field);
    }
  }

  void end_record() {
    auto& record = *open_;
    std::string excess = fields_.end_record();
    if (record.work.id.empty()) {
      sink_.skip({file_, record.line, "", fmt::format("<{}> has no key", record.work.type)});
    } else if (!excess.empty()) {
      sink_.skip({file_, record.line, record.work.id, std::move(excess)});
    } else if (!record.person) {
      record.work.identifiers.push_back("dblp:" + record.work.id);
      sink_.add_record(std::move(record.work), record.line);
    } else if (!record.person->names.empty() || !record.person->redirect.empty()) {
      sink_.add_person(std::move(*record.person));
    } else {
      sink_.skip({file_, record.line, record.work.id, "the person has no name"});
    }
    open_.reset();
  }

  std::string file_;
  Sink& sink_;
  std::optional<OpenRecord> open_;
  DblpFieldReader fields_;
};

}  // namespace

bool recognizes_dblp_xml(std::string_view head) {
  const auto root = document_type(head);
  if (root == "dblp" || root == "dblpperson") return true;
  return !root.empty() && std::ranges::any_of(split(head, "<>"), opens_keyed_record);
}

void read_dblp_xml(Input& input, Sink& sink) {
  DblpHandler handler(input.name(), sink);
  parse_xml(input, handler, sink);
}

}  // namespace citedex
