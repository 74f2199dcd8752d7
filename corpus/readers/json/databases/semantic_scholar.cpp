#include "corpus/readers/json/databases/semantic_scholar.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include "analysis/text/ascii.h"
#include "corpus/cleaning/markup.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/common/json_walker.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/work_types.h"
#include "corpus/readers/json/prose.h"
#include "corpus/readers/json/record.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

const JsonPaths s2_paths = {"data"};

/// The bulk data spells the API's names in lower case.
JsonValue s2_member(const JsonValue& object, std::string_view name) {
  return object.at_key_case_insensitive(name);
}

std::string s2_venue(const JsonValue& paper) {
  auto venue = json_prose(paper["venue"]);
  set_if_empty(venue, json_prose(s2_member(paper, "publicationVenue")["name"]));
  set_if_empty(venue, json_prose(paper["journal"]["name"]));
  return venue;
}

struct S2Identity {
  std::vector<std::string> identifiers;
  bool is_preprint = false;
  std::string preprint;  ///< The arXiv id of a published paper.
};

/// Semantic Scholar merges a preprint and its publication, which are two works in citedex. The paper is read
/// as the publication if there is any sign of one.
S2Identity s2_identity(const JsonValue& paper) {
  const JsonValue ids = s2_member(paper, "externalIds");
  auto doi = json_text(ids["DOI"]);
  auto arxiv = json_text(ids["ArXiv"]);
  const auto dblp = json_text(ids["DBLP"]);
  // The first version of the API has these as top-level members.
  set_if_empty(doi, json_text(paper["doi"]));
  set_if_empty(arxiv, json_text(paper["arxivId"]));
  const bool has_own_doi = !doi.empty() && !is_arxiv_doi(doi);
  const bool has_own_key = !dblp.empty() && !dblp.starts_with("journals/corr/");
  const auto venue = lower_ascii(s2_venue(paper));
  const bool is_published = has_own_doi || has_own_key || (!venue.empty() && !contains(venue, "arxiv"));

  S2Identity identity{.is_preprint = !is_published && !arxiv.empty(), .preprint = is_published ? arxiv : ""};
  const auto add = [&](const std::string& text) {
    if (auto identifier = parse_identifier(text)) identity.identifiers.push_back(std::move(*identifier));
  };
  add("s2:" + json_text(paper["paperId"]));
  auto corpus_id = json_text(s2_member(paper, "corpusId"));
  set_if_empty(corpus_id, json_text(ids["CorpusId"]));
  add("corpusid:" + corpus_id);
  add("pmid:" + json_text(ids["PubMed"]));
  if (has_own_doi || !is_published) add("doi:" + doi);
  if (has_own_key || !is_published) add("dblp:" + dblp);
  if (!is_published) add("arxiv:" + arxiv);
  return identity;
}

std::string s2_type(const JsonValue& paper) {
  // A conference paper is listed as a journal article too.
  const auto kinds = json_texts(s2_member(paper, "publicationTypes"));
  if (std::ranges::count(kinds, "Conference") > 0 ||
      json_text(s2_member(paper, "publicationVenue")["type"]) == "conference") {
    return "inproceedings";
  }
  return kinds.empty() ? "" : std::string(bibtex_type_of(kinds.front()));
}

Record s2_record(const JsonValue& paper) {
  auto identity = s2_identity(paper);
  Record record{.id = json_text(paper["paperId"]),
                .type = identity.is_preprint ? "misc" : s2_type(paper),
                .title = json_marked_prose(paper["title"]),
                .venue = s2_venue(paper),
                .year = parse_date(json_text(paper["year"])).year,
                .volume = json_text(paper["journal"]["volume"]),
                .pages = json_text(paper["journal"]["pages"]),
                .abstract = json_prose(paper["abstract"]),
                .urls = json_texts(paper["url"]),
                .identifiers = std::move(identity.identifiers)};
  take_title_markup(record);
  set_if_empty(record.id, json_text(s2_member(paper, "corpusId")));
  if (!identity.is_preprint && record.volume.starts_with("abs/")) record.volume.clear();
  if (!identity.preprint.empty()) record.extra.push_back({"arxiv", std::move(identity.preprint)});
  const auto date = parse_date(json_text(s2_member(paper, "publicationDate")));
  if (record.year == 0) record.year = date.year;
  if (date.year == record.year && date.month != 0) record.month = std::to_string(date.month);
  for (const JsonValue& author : json_items(paper["authors"]))
    add_item(record.authors, {.name = json_text(author.is_object() ? author["name"] : author)});
  for (const JsonValue& cited : json_items(paper["references"])) {
    add_item(record.references, {.identifiers = s2_identity(cited).identifiers,
                                 .title = json_prose(cited["title"]),
                                 .author = json_text(cited["authors"].at(0)["name"]),
                                 .venue = s2_venue(cited),
                                 .year = parse_date(json_text(cited["year"])).year});
  }
  return record;
}

/// A line of the bulk `abstracts`, which joins its paper by an identifier. It does not show whether that is a
/// preprint, so it claims no arXiv id.
Record s2_abstract(const JsonValue& item) {
  const auto id = json_text(item["corpusid"]);
  Record record{.id = id, .abstract = json_prose(item["abstract"])};
  if (auto identity = s2_identity(item["openaccessinfo"]); !identity.is_preprint)
    record.identifiers = std::move(identity.identifiers);
  if (!id.empty()) record.identifiers.push_back("corpusid:" + id);
  return record;
}

/// A line of the bulk `citations`. Returns false for a reference that Semantic Scholar did not resolve.
bool add_s2_citation(const JsonValue& item, Sink& sink) {
  auto citing = parse_identifier("corpusid:" + json_text(item["citingcorpusid"]));
  auto cited = parse_identifier("corpusid:" + json_text(item["citedcorpusid"]));
  if (!citing || !cited) return false;
  sink.add_link({{std::move(*citing)}, {std::move(*cited)}});
  return true;
}

}  // namespace

bool recognizes_semantic_scholar(std::string_view head) {
  const auto first = first_json_item(head, s2_paths);
  return first.has_any(
             {"paperId", "externalIds", "externalids", "citingPaper", "citedPaper", "citingcorpusid"}) ||
         (first.has_any({"corpusid"}) && first.has_any({"abstract", "openaccessinfo"}) &&
          !first.has_any({"title"}));
}

void read_semantic_scholar(Input& input, Sink& sink) {
  std::size_t unresolved = 0;
  for_each_json_item(input, sink, s2_paths, [&](const JsonValue& item, std::size_t line) {
    const auto has = [&](std::string_view name) { return item[name].error() == simdjson::SUCCESS; };
    if (has("citingcorpusid")) {
      if (!add_s2_citation(item, sink)) ++unresolved;
    } else if (has("corpusid") && has("abstract") && !has("title")) {
      add_if_named(s2_abstract(item), input.name(), line, sink);
    } else {
      const JsonValue listed = item["citingPaper"].is_object() ? item["citingPaper"] : item["citedPaper"];
      add_if_named(s2_record(listed.is_object() ? listed : item), input.name(), line, sink);
    }
  });
  if (unresolved != 0)
    sink.notice({.file = input.name(),
                 .message = fmt::format("citations left out for lack of a corpus id: {}", unresolved)});
}

}  // namespace citedex
