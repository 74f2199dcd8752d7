#include "corpus/readers/json/databases/openalex.h"

#include <utility>

#include "analysis/text/ascii.h"
#include "corpus/cleaning/clean.h"
#include "corpus/cleaning/markup.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/work_types.h"
#include "corpus/readers/json/prose.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

const JsonPaths openalex_paths = {"results"};

/// The text of `preferred`, or else of `other`. OpenAlex has renamed some members and leaves others null.
std::string either(const JsonValue& preferred, const JsonValue& other) {
  auto text = json_prose(preferred);
  return text.empty() ? json_prose(other) : text;
}

std::string type_of(const JsonValue& work) {
  const auto name = json_text(work["type"]);
  if (name.empty()) return {};
  const std::string_view type = bibtex_type_of(name);
  if (type != "article") return std::string(type.empty() ? "misc" : type);
  // OpenAlex calls a conference paper an article too.
  const JsonValue location = work["primary_location"];
  const bool is_from_conference =
      json_text(location["source"]["type"]) == "conference" ||
      either(work["type_crossref"], location["raw_type"]) == "proceedings-article";
  return is_from_conference ? "inproceedings" : "article";
}

void read_location(Record& record, const JsonValue& work) {
  const JsonValue location = work["primary_location"];
  const JsonValue host = work["host_venue"];  // OpenAlex used this member until 2023.
  auto url = either(location["landing_page_url"], host["url"]);
  if (parse_identifier(url).value_or("").starts_with("arxiv:")) {
    // With a publisher's DOI, the work is the published version and arXiv only holds a copy.
    if (!record.doi.empty() && !contains(record.doi, "10.48550/")) return;
    record.type = "misc";
  }
  if (!url.empty()) record.urls.push_back(std::move(url));
  const JsonValue source = location["source"].is_object() ? location["source"] : host;
  record.venue = either(source["display_name"], location["raw_source_name"]);
  record.publisher = either(source["host_organization_name"], source["publisher"]);
  record.issn = either(source["issn_l"], source["issn"]);
  // These sources name a platform, such as "Springer eBooks", and not the book that holds the work.
  if (json_text(source["type"]) == "ebook platform") record.venue = json_prose(location["raw_source_name"]);
}

/// The work's title and identifiers.
Record title_and_ids_of(const JsonValue& work) {
  Record record{.title = json_marked_prose(work["title"]), .doi = either(work["doi"], work["ids"]["doi"])};
  if (record.title.empty()) record.title = json_marked_prose(work["display_name"]);
  take_title_markup(record);
  if (const auto id = either(work["id"], work["ids"]["openalex"]); !id.empty()) {
    record.id = id.substr(id.rfind('/') + 1);
    record.identifiers.push_back("openalex:" + record.id);
  }
  return record;
}

bool is_of_interest(const WantedWorks& interests, const JsonValue& work, const Record& skeleton) {
  const auto has = [&](const std::string& text) {
    const auto identifier = parse_identifier(text);
    return identifier && interests.has_identifier(*identifier);
  };
  Record titled{.title = skeleton.title};
  if (!is_ascii(titled.title) || contains_any(titled.title, {"&", "<", "\\"})) clean(titled);
  return has(skeleton.doi) || has(skeleton.id) || interests.has_title(titled.title) ||
         has(json_text(work["primary_location"]["landing_page_url"])) ||
         has(json_text(work["host_venue"]["url"]));
}

/// For a work that will not be indexed, keeps only its identifiers and its citations of known works.
Record citations_only(const WantedWorks& interests, const JsonValue& work, Record skeleton) {
  skeleton.title.clear();
  skeleton.title_markup.clear();
  simdjson::dom::array references;
  if (work["referenced_works"].get(references) != simdjson::SUCCESS) return skeleton;
  std::string identifier;
  for (const auto reference : references) {
    std::string_view url;
    if (reference.get(url) != simdjson::SUCCESS) continue;
    identifier.assign("openalex:").append(url.substr(url.rfind('/') + 1));
    if (interests.has_identifier(identifier)) skeleton.references.push_back({.identifiers = {identifier}});
  }
  return skeleton;
}

Record openalex_record(const JsonValue& work, Record record) {
  record.type = type_of(work);
  bool is_retracted = false;
  record.withdrawn = work["is_retracted"].get(is_retracted) == simdjson::SUCCESS && is_retracted;
  for (const JsonValue& authorship : json_items(work["authorships"])) {
    const JsonValue author = authorship["author"];
    record.authors.push_back({.name = either(author["display_name"], authorship["raw_author_name"]),
                              .orcid = json_text(author["orcid"])});
  }
  const auto date = json_text(work["publication_date"]);
  const auto [year, month] = parse_date(date);
  record.year = year != 0 ? year : parse_date(json_text(work["publication_year"])).year;
  // OpenAlex writes the first of January when only the year is known.
  if (month != 0 && !date.ends_with("-01-01")) record.month = std::to_string(month);
  const JsonValue biblio = work["biblio"];
  record.volume = json_text(biblio["volume"]);
  record.number = json_text(biblio["issue"]);
  record.pages = page_range(json_text(biblio["first_page"]), json_text(biblio["last_page"]));
  record.abstract = text_of_inverted_index(work["abstract_inverted_index"]);
  read_location(record, work);
  for (auto& cited : json_texts(work["referenced_works"])) {
    record.references.push_back({.identifiers = {std::move(cited)}});
  }
  return record;
}

}  // namespace

bool recognizes_openalex(std::string_view head) {
  const auto first = first_json_item(head, openalex_paths);
  if (first.has_any({"authorships", "referenced_works", "abstract_inverted_index", "primary_location",
                     "host_venue", "is_paratext"})) {
    return true;
  }
  if (first.has_any({"works_count"})) return false;  // An author, a source or an institution.
  if (first.has_any({"display_name", "publication_year"})) return contains(head, "openalex.org");
  // Also accept a page with only a few selected members, or the empty last page of cursor paging.
  return contains(head, "\"db_response_time_ms\"") && first_json_item(head).has_any({"meta", "results"});
}

void read_openalex(Input& input, Sink& sink) {
  for_each_json_item(input, sink, openalex_paths, [&](const JsonValue& work, std::size_t line) {
    Record skeleton = title_and_ids_of(work);
    const WantedWorks* interests = sink.interests();
    if (interests != nullptr && !skeleton.id.empty() && !is_of_interest(*interests, work, skeleton))
      return sink.add_record(citations_only(*interests, work, std::move(skeleton)), line);
    add_if_named(openalex_record(work, std::move(skeleton)), input.name(), line, sink);
  });
}

}  // namespace citedex
