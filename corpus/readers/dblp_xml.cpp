#include "corpus/readers/dblp_xml.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "analysis/ascii.h"
#include "corpus/input/xml_head.h"
#include "corpus/limits.h"
#include "corpus/readers/dblp_xml_fields.h"
#include "corpus/readers/xml_parser.h"

namespace citedex {
namespace {

constexpr auto record_elements =
    std::to_array<std::string_view>({"article", "inproceedings", "www", "proceedings", "book", "incollection",
                                     "phdthesis", "mastersthesis", "data", "person"});
constexpr std::string_view person_prefix = "homepages/";

bool is_record_element(std::string_view name) {
  return std::ranges::find(record_elements, name) != record_elements.end();
}

/// Whether `tag`, given without its angle brackets, opens a record and has a key.
bool opens_keyed_record(std::string_view tag) {
  const auto words = split(tag, " \t\r\n=");
  return !words.empty() && is_record_element(words.front()) && std::ranges::find(words, "key") != words.end();
}

/// A record whose end tag is still to come.
struct OpenRecord {
  std::size_t depth = 0;
  std::size_t line = 0;
  Record work;                        ///< Holds the key, also for a person.
  std::optional<PersonEntry> person;  ///< If there is one, it takes the fields.
  std::size_t bytes = 0;
  bool is_redirect = false;
  std::string fault;  ///< Why the record will be skipped.
};

class DblpHandler : public XmlHandler {
 public:
  DblpHandler(std::string file, Sink& sink) : file_(std::move(file)), sink_(sink) {}

  void start_element(const XmlTag& tag) override {
    if (!open_) {
      if (is_record_element(tag.name)) start_record(tag);
    } else if (tag.depth == open_->depth + 1) {
      start_field(tag);
    }
  }

  void end_element(std::size_t depth) override {
    if (!open_) return;
    if (depth == open_->depth + 1) end_field();
    if (depth == open_->depth) end_record();
  }

  void add_text(std::string_view text) override {
    if (!in_field_) return;
    if (field_.text.size() + text.size() <= max_field_bytes) {
      field_.text += text;
    } else if (open_->fault.empty()) {
      open_->fault = fmt::format("<{}> is longer than {} bytes", field_.name, max_field_bytes);
    }
  }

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
    if (key.empty()) record.fault = fmt::format("<{}> has no key", tag.name);
    const bool has_person_key = key.starts_with(person_prefix);
    if (tag.name == "person" || (tag.name == "www" && has_person_key)) {
      record.person = PersonEntry{.pid = std::string(key.substr(has_person_key ? person_prefix.size() : 0)),
                                  .is_disambiguation = contains(record.work.publtype, "disambiguation")};
    }
  }

  void start_field(const XmlTag& tag) {
    in_field_ = true;
    field_.name = tag.name;
    field_.text.clear();
    field_.type = tag.attribute("type");
    field_.pid = tag.attribute("pid");
    field_.orcid = tag.attribute("orcid");
  }

  void end_field() {
    in_field_ = false;
    if (const auto text = trim(field_.text); text.size() < field_.text.size())
      field_.text = std::string(text);
    if (field_.text.empty() || !open_->fault.empty()) return;
    open_->bytes += written_size(field_);
    if (open_->bytes > max_written_bytes)
      open_->fault = fmt::format("the record is longer than {} bytes", max_written_bytes);
    if (open_->person) {
      open_->is_redirect |= field_.name == "crossref";
      add_dblp_field(*open_->person, field_);
    } else {
      add_dblp_field(open_->work, field_);
    }
  }

  void end_record() {
    auto& record = *open_;
    if (!record.fault.empty()) {
      sink_.skip({file_, record.line, record.work.id, record.fault});
    } else if (!record.person) {
      record.work.identifiers.push_back("dblp:" + record.work.id);
      sink_.add_record(std::move(record.work), record.line);
    } else if (!record.person->names.empty()) {
      sink_.add_person(std::move(*record.person));
    } else if (!record.is_redirect) {
      sink_.skip({file_, record.line, record.work.id, "the person has no name"});
    }
    open_.reset();
  }

  std::string file_;
  Sink& sink_;
  std::optional<OpenRecord> open_;
  DblpField field_;  // Reused, so that its buffers are too.
  bool in_field_ = false;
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
