#include "corpus/readers/rdf/rdf.h"

#include <fmt/format.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/readers/rdf/d2r_record.h"
#include "corpus/readers/rdf/rdf_parser.h"
#include "corpus/readers/rdf/rdf_record.h"

namespace citedex {
namespace {

constexpr std::string_view d2r_work_path = "/resource/publications/";
/// Looking up a subject with more properties than this returns only its names. Signatures have fewer.
constexpr std::size_t max_properties_shown = 64;

struct Description {
  std::string subject;
  std::size_t position = 0;  ///< The index of its first triple in the file.
  std::size_t line = 0;
  std::vector<RdfProperty> properties;
  bool is_used = false;            ///< Set for a signature that its work has consumed.
  std::vector<RdfProperty> names;  ///< The names among the first `searched` properties; see look_up().
  std::size_t searched = 0;
};

/// The person's first value of each name property, which is all that a byline needs.
std::span<const RdfProperty> names_in(Description& person) {
  for (; person.searched < person.properties.size() && person.names.size() < max_properties_shown;
       ++person.searched) {
    const RdfProperty& property = person.properties[person.searched];
    if (property.name.ends_with("Name") && value_of(person.names, property.name).empty())
      person.names.push_back(property);
  }
  return person.names;
}

bool uses_dblp_schema(const Description& description) {
  return std::ranges::any_of(description.properties,
                             [](const RdfProperty& property) { return property.name.starts_with("dblp:"); });
}

bool is_signature_fragment(const Description& description) {
  return value_of(description.properties, "dblp:signatureDblpName").empty() &&
         std::ranges::any_of(description.properties, [](const RdfProperty& property) {
           return property.name.starts_with("dblp:signature") ||
                  (property.name == "rdf:type" && property.value.ends_with("#EditorSignature"));
         });
}

/// Recognises a work by its URL or key, since people and venues have titles and labels too.
bool is_d2r_work(const Description& description) {
  return contains(description.subject, d2r_work_path) ||
         std::ranges::any_of(description.properties, [](const RdfProperty& property) {
           return property.name == "dcterms:bibliographicCitation" ||
                  (property.name == "dc:identifier" && property.value.starts_with("DBLP "));
         });
}

/// Gathers triples by subject. A subject collects triples for a window of `reach` triples, and then goes to
/// the sink. It is kept for one more window, since a work that is still collecting may refer to it.
class RdfReader {
 public:
  RdfReader(std::size_t reach, Input& input, Sink& sink) : reach_(reach), input_(input), sink_(sink) {}

  void read() {
    parse_turtle(input_, [this](const Triple& triple) { add(triple); });
    while (first_open_ < kept_.size()) close(kept_[first_open_++]);
  }

 private:
  void add(const Triple& triple) {
    ++position_;
    if (triple.property.name.empty()) return;
    description_for(triple).properties.push_back(triple.property);
    while (first_open_ < kept_.size() && age(kept_[first_open_]) > reach_) close(kept_[first_open_++]);
    while (first_open_ > 0 && age(kept_.front()) > 2 * reach_) {
      by_subject_.erase(kept_.front().subject);
      kept_.pop_front();
      --first_open_;
    }
  }

  std::size_t age(const Description& description) const { return position_ - description.position; }

  Description& description_for(const Triple& triple) {
    if (used_.contains(std::hash<std::string>{}(triple.subject))) fail_scattered(triple.subject, triple.line);
    if (const auto found = by_subject_.find(triple.subject); found != by_subject_.end()) {
      if (found->second->is_used) fail_scattered(triple.subject, triple.line);
      return *found->second;
    }
    auto& description = kept_.emplace_back(Description{triple.subject, position_, triple.line, {}});
    by_subject_.emplace(description.subject, &description);
    return description;
  }

  void close(const Description& description) {
    if (contains(description.subject, "/rec/") && uses_dblp_schema(description)) {
      emit_work(description);
    } else if (contains(description.subject, "/pid/") && uses_dblp_schema(description)) {
      auto person = person_from_rdf(description.subject, description.properties);
      if (!person.names.empty()) sink_.add_person(std::move(person));
    } else if (contains(description.subject, "/streams/") && uses_dblp_schema(description)) {
      auto stream = stream_from_rdf(description.subject, description.properties);
      if (!stream.titles.empty()) sink_.add_stream(std::move(stream));
    } else if (is_d2r_work(description)) {
      emit_d2r_work(description);
    } else {
      if (is_signature_fragment(description) && position_ > reach_)
        fail_scattered(description.subject, description.line);
      return;
    }
    used_.insert(std::hash<std::string>{}(description.subject));
  }

  void emit_work(const Description& description) {
    auto work = work_from_rdf(description.subject, description.properties,
                              [this](const std::string& subject) { return look_up(subject); });
    if (work.lacks_names) {
      // In a file longer than the window, the names may exist but lie too far away, so that is an error.
      if (position_ > reach_) fail_scattered(description.subject, description.line);
      sink_.notice({input_.name(), description.line, work.record.id,
                    "the file does not give the names of all its authors and editors"});
    }
    emit_record(std::move(work.record), description);
  }

  void emit_d2r_work(const Description& description) {
    auto properties = description.properties;
    if (const auto path = description.subject.find(d2r_work_path); path != std::string::npos) {
      const auto key = description.subject.substr(path + d2r_work_path.size());
      properties.insert(properties.begin(), {"dc:identifier", "DBLP " + key});
    }
    emit_record(record_from_d2r(properties).value_or(Record{}), description);
  }

  void emit_record(Record record, const Description& description) {
    if (record.title.empty()) {
      sink_.skip({input_.name(), description.line, record.id, "the record has no title"});
    } else {
      sink_.add_record(std::move(record), description.line);
    }
  }

  std::span<const RdfProperty> look_up(const std::string& subject) {
    const auto found = by_subject_.find(subject);
    if (found == by_subject_.end()) return {};
    // A person may list thousands of works, each of which looks them up.
    if (found->second->properties.size() > max_properties_shown) return names_in(*found->second);
    // There are too many signatures to remember in `used_`. A late triple of a dropped signature is detected
    // by its lack of a name.
    if (!value_of(found->second->properties, "dblp:signatureDblpName").empty()) found->second->is_used = true;
    return found->second->properties;
  }

  [[noreturn]] void fail_scattered(const std::string& subject, std::size_t line) const {
    throw Error(
        fmt::format("{}:{}: the triples of {} and its people are not all within {} triples of its first",
                    input_.name(), line, subject, reach_),
        "In a file this large, keep each record's triples and signatures together, as dblp's dumps do.");
  }

  std::size_t reach_;
  Input& input_;
  Sink& sink_;
  std::size_t position_ = 0;
  std::deque<Description> kept_;  ///< The oldest first.
  std::size_t first_open_ = 0;
  std::unordered_map<std::string_view, Description*> by_subject_;
  tsl::robin_set<std::size_t> used_;  ///< Hashes of the subjects that have gone to the sink.
};

bool starts_statement(std::string_view line) {
  const auto words = split(line, " \t");
  const auto first = lower_ascii(words.front());
  if (first == "@prefix" || first == "@base" || first == "prefix" || first == "base")
    return contains(line, "<");
  return first.starts_with("<http://") || first.starts_with("<https://") || first.starts_with("_:");
}

}  // namespace

bool recognizes_rdf(std::string_view head) {
  for (const auto line : split(head, "\r\n")) {
    if (line.starts_with('#')) continue;
    // A note may start with a link in angle brackets, but does not name a vocabulary.
    return starts_statement(line) && (contains(head, "//dblp.org/rdf/schema") ||
                                      (contains(head, "dblp") && contains(head, "//purl.org/dc/")));
  }
  return false;
}

void read_rdf(Input& input, Sink& sink) { read_rdf_within(rdf_reach, input, sink); }

void read_rdf_within(std::size_t reach, Input& input, Sink& sink) { RdfReader(reach, input, sink).read(); }

}  // namespace citedex
