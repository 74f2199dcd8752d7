#include "corpus/readers/json/databases/aminer.h"

#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/cleaning/markup.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/work_types.h"
#include "corpus/readers/json/prose.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

/// Filters an input, turning MongoDB's NumberInt(7) and ObjectId("a") into 7 and "a".
class Unwrapper {
 public:
  explicit Unwrapper(Input& input) : input_(input) {}

  std::string_view read() {
    piece_.clear();
    while (piece_.empty()) {
      const auto text = input_.read();
      if (text.empty()) return piece_ = std::exchange(word_, {});
      for (const char c : text) take(c);
    }
    return piece_;
  }

 private:
  static constexpr std::size_t longest_wrapper = 16;

  void take(char c) {
    if (in_string_) {
      in_string_ = c != '\n' && c != '\r' && (c != '"' || is_escaped_);
      is_escaped_ = c == '\\' && !is_escaped_;
      piece_ += c;
    } else if (is_alpha(c) && word_.size() < longest_wrapper) {
      word_ += c;
    } else if (c == '(') {
      word_.clear();
    } else {
      piece_ += std::exchange(word_, {});
      if (c != ')') piece_ += c;
      in_string_ = c == '"';
    }
  }

  Input& input_;
  std::string piece_;
  std::string word_;  ///< Held back until it is known whether a bracket follows.
  bool in_string_ = false;
  bool is_escaped_ = false;
};

/// AMiner writes an unknown value as the text "null" too.
std::string known_text(const JsonValue& value) {
  auto text = json_prose(value);
  if (text == "null") text.clear();
  return text;
}

/// Version 10 has UUIDs, whose hyphens are no part of an identifier.
std::string to_identifier(std::string id) {
  std::erase(id, '-');
  return "aminer:" + id;
}

std::string venue_of(const JsonValue& venue) {
  if (!venue.is_object()) return known_text(venue);
  for (const std::string_view member : {"raw", "name", "name_d"}) {
    if (auto name = known_text(venue[member]); !name.empty()) return name;
  }
  return {};
}

Record aminer_record(const JsonValue& paper) {
  Record record{.id = json_text(paper["id"]),
                .type = std::string(bibtex_type_of(json_text(paper["doc_type"]))),
                .title = json_marked_prose(paper["title"]),
                .venue = venue_of(paper["venue"]),
                .year = parse_date(json_text(paper["year"])).year,
                .volume = known_text(paper["volume"]),
                .number = known_text(paper["issue"]),
                .pages = page_range(known_text(paper["page_start"]), known_text(paper["page_end"])),
                .publisher = known_text(paper["publisher"]),
                .isbn = known_text(paper["isbn"]),
                .issn = known_text(paper["issn"]),
                .doi = known_text(paper["doi"]),
                .abstract = known_text(paper["abstract"]),
                .keywords = json_texts(paper["keywords"])};
  take_title_markup(record);
  if (record.id.empty()) record.id = json_text(paper["_id"]);
  if (!record.id.empty()) record.identifiers.push_back(to_identifier(record.id));
  if (record.abstract.empty()) {
    record.abstract = text_of_inverted_index(paper["indexed_abstract"]["InvertedIndex"]);
  }
  for (const JsonValue& author : json_items(paper["authors"])) {
    record.authors.push_back({.name = json_text(author.is_object() ? author["name"] : author),
                              .orcid = json_text(author["orcid"])});
  }
  for (auto& url : json_texts(paper["url"])) {
    // A published paper also lists its preprint, which is a record of its own.
    const bool is_preprint = parse_identifier(url).value_or("").starts_with("arxiv:");
    const bool is_on_arxiv = contains(lower_ascii(record.venue), "arxiv") || record.venue == "CoRR" ||
                             (record.venue.empty() && record.doi.empty());
    if (!is_preprint || is_on_arxiv) record.urls.push_back(std::move(url));
  }
  for (auto& cited : json_texts(paper["references"])) {
    record.references.push_back({.identifiers = {to_identifier(std::move(cited))}});
  }
  return record;
}

}  // namespace

bool recognizes_aminer_json(std::string_view head) {
  const auto first = first_json_item(head);
  if (first.has_any({"n_citation", "indexed_abstract", "fos"})) return true;
  return first.has_any({"title"}) && (first.has_any({"page_start", "doc_type"}) ||
                                      (first.has_any({"_id"}) && !first.has_any({"id", "author"})));
}

void read_aminer_json(Input& input, Sink& sink) {
  Unwrapper unwrapper(input);
  Input json(input.name(), [&] { return unwrapper.read(); });
  for_each_json_item(json, sink, {}, [&](const JsonValue& paper, std::size_t line) {
    add_if_named(aminer_record(paper), input.name(), line, sink);
  });
}

}  // namespace citedex
