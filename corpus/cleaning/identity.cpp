#include "corpus/cleaning/identity.h"

#include <algorithm>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/sorted.h"
#include "corpus/cleaning/damaged_links.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

constexpr std::string_view doi_scheme = "doi:";
constexpr std::string_view dblp_scheme = "dblp:";

/// The first DOI that is added becomes the record's `doi`.
void add_identifier(Record& record, std::string identifier) {
  if (identifier.starts_with(doi_scheme)) {
    const auto doi = std::string_view(identifier).substr(doi_scheme.size());
    if (doi == record.doi) return;
    if (record.doi.empty()) {
      record.doi = std::move(identifier.erase(0, doi_scheme.size()));
      return;
    }
  }
  record.identifiers.push_back(std::move(identifier));
}

void take_doi_field(Record& record) {
  if (record.doi.empty()) return;
  std::string given = std::exchange(record.doi, {});
  if (auto identifier = doi_in_field(given)) {
    add_identifier(record, std::move(*identifier));
  } else {
    record.extra.push_back({"invalid-doi", std::move(given)});
  }
}

/// Adds the identifier in `url` to the record. Returns true if the URL is only a DOI link, and so can be
/// dropped.
bool take_url(Record& record, std::string_view url) {
  // A publisher's URL may append to the DOI in its path ("/abstract"), or use an unregistered one.
  if (contains(url, "/doi/")) return false;
  auto identifier = parse_identifier(url);
  if (!identifier) return false;
  const bool is_doi_link = identifier->starts_with(doi_scheme);
  if (is_doi_link || contains(url, "://")) add_identifier(record, std::move(*identifier));
  return is_doi_link;
}

void take_urls(Record& record) {
  std::size_t kept = 0;
  for (std::string& url : record.urls) {
    url.resize(before_stray_tag(url).size());
    if (!take_url(record, url)) std::swap(record.urls[kept++], url);
  }
  record.urls.resize(kept);
}

/// Copies PubMed ids from the extra fields. The fields are kept, since other programs look for them in an
/// export.
void take_pmid_fields(Record& record) {
  const bool has_pubmed_eprint = std::ranges::any_of(record.extra, [](const NamedText& field) {
    return field.name == "eprinttype" && is_one_of_words(lower_ascii(field.text), " pubmed pmid ");
  });
  for (const NamedText& field : record.extra) {
    if (field.name != "pmid" && field.name != "pubmed_id" && !(has_pubmed_eprint && field.name == "eprint"))
      continue;
    if (auto identifier = parse_identifier("pmid:" + field.text))
      add_identifier(record, std::move(*identifier));
  }
}

void make_dblp_key_the_id(Record& record) {
  if (starts_with_ignoring_case(record.id, dblp_scheme) || contains(record.id, "/rec/")) {
    if (auto identifier = parse_identifier(record.id); identifier && identifier->starts_with(dblp_scheme)) {
      record.id = identifier->substr(dblp_scheme.size());
      record.identifiers.push_back(std::move(*identifier));
    }
  }
  if (record.identifiers.empty()) return;

  const auto spelled_id = [&] { return std::string(dblp_scheme) + record.id; };
  const auto key = dblp_key(record);
  if (key.empty()) return;
  if (key != record.id && std::ranges::find(record.identifiers, spelled_id()) == record.identifiers.end()) {
    if (!record.id.empty()) record.extra.push_back({"citekey", record.id});
    record.id = key;
  }
  if (is_shaped_like_dblp_key(record.id)) std::erase(record.identifiers, spelled_id());
}

// A joint event has several streams. The one that the dblp key names becomes the record's `stream`.
void settle_streams(Record& record) {
  constexpr std::string_view folder = "streams/";
  auto& streams = record.other_streams;
  // dblp's BibTeX lists the streams in an extra field, as do records from an index of format 1.
  std::erase_if(record.extra, [&](const NamedText& field) {
    const bool is_stream = field.name == "stream" && field.text.starts_with(folder);
    if (is_stream) streams.push_back(field.text);
    return is_stream;
  });
  const std::string_view named_by_key = dblp_stream(dblp_key(record));
  for (std::string& stream : streams) {
    const auto start = stream.find(folder);
    if (start == std::string::npos) continue;
    stream.erase(0, start + folder.size());
    // The stream may only have been derived from the key.
    if (record.stream == named_by_key) record.stream.clear();
  }
  if (record.stream.empty()) {
    const bool key_decides = streams.empty() || std::ranges::count(streams, named_by_key) != 0;
    record.stream = key_decides ? std::string(named_by_key) : streams.front();
  }
  std::erase(streams, record.stream);
  sort_uniquely(streams);
}

}  // namespace

void settle_identity(Record& record) {
  auto given = std::exchange(record.identifiers, {});
  take_doi_field(record);
  take_urls(record);
  take_pmid_fields(record);
  for (std::string& text : given) {
    if (auto identifier = parse_identifier(text)) {
      add_identifier(record, std::move(*identifier));
    } else {
      record.extra.push_back({"identifier", std::move(text)});
    }
  }
  if (auto arxiv = implied_arxiv_id(record)) record.identifiers.push_back(std::move(*arxiv));
  make_dblp_key_the_id(record);

  auto& identifiers = record.identifiers;
  sort_uniquely(identifiers);

  settle_streams(record);
  if (record.crossref.starts_with("DBLP:")) record.crossref.erase(0, dblp_scheme.size());
}

}  // namespace citedex
