#include "corpus/readers/rdf/d2r_record.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/entities.h"
#include "analysis/text/slices.h"
#include "analysis/text/utf8.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/rdf/d2r_byline.h"
#include "corpus/record/identifiers.h"

namespace citedex {
namespace {

constexpr auto literal_properties = std::to_array<RecordField<std::string>>({
    {"dc:title", &Record::title},
    {"dc:publisher", &Record::publisher},
    {"dcterms:abstract", &Record::abstract},
    {"swrc:abstract", &Record::abstract},
    {"swrc:address", &Record::address},
    {"swrc:booktitle", &Record::venue},
    {"swrc:chapter", &Record::chapter},
    {"swrc:isbn", &Record::isbn},
    {"swrc:month", &Record::month},
    {"swrc:note", &Record::note},
    {"swrc:number", &Record::number},
    {"swrc:pages", &Record::pages},
    {"swrc:school", &Record::school},
    {"swrc:volume", &Record::volume},
});

/// Reads a name from a URL such as ".../authors/Odo_K._Plaum", or from a literal.
std::string person_name(std::string_view value) {
  if (!contains(value, "://")) return std::string(value);
  // Escapes may spell bytes that are not UTF-8.
  std::string name = to_utf8(to_code_points(decode_percent_escapes(value.substr(value.rfind('/') + 1))));
  std::ranges::replace(name, '_', ' ');
  return name;
}

/// The people under either property, without duplicates.
std::vector<Contributor> people_under(std::span<const RdfProperty> properties, std::string_view name,
                                      std::string_view other_name) {
  std::vector<Contributor> people;
  std::unordered_set<std::string> seen;
  for (const RdfProperty& property : properties) {
    if (property.name != name && property.name != other_name) continue;
    if (auto text = person_name(property.value); seen.insert(text).second)
      people.push_back({.name = std::move(text)});
  }
  return people;
}

void read_link(Record& record, std::string_view url) {
  if (contains(url, "://dblp.") && contains(url, "/db/")) {
    const auto page = url.substr(url.find("/db/") + 1);
    record.toc = page.substr(0, page.find('#'));
  } else {
    record.urls.emplace_back(url);
  }
}

void read_identifier(Record& record, std::string_view value) {
  if (value.starts_with("DBLP ")) record.id = trim(after(value, " "));
  if (value.starts_with("DOI ")) set_if_empty(record.doi, after(value, " "));
  if (value.starts_with("ISBN ")) set_if_empty(record.isbn, after(value, " "));
}

void read_series(Record& record, std::string_view url) {
  if (const auto name = after(url, "/conferences/"); !name.empty())
    record.stream = "conf/" + std::string(name);
  if (const auto name = after(url, "/journals/"); !name.empty())
    record.stream = "journals/" + std::string(name);
}

void read_property(Record& record, std::string_view name, std::string_view value) {
  const auto* literal = std::ranges::find(literal_properties, name, &RecordField<std::string>::name);
  if (literal != literal_properties.end()) {
    record.*literal->member = value;
  } else if (name == "rdfs:label") {
    // People and venues have labels too.
    if (!record.id.empty()) set_if_empty(record.title, value);
  } else if (name == "dcterms:issued") {
    record.year = parse_integer(value.substr(0, 4)).value_or(0);
  } else if (name == "dcterms:partOf") {
    record.crossref = after(value, "/publications/");
  } else if (name == "dc:subject") {
    for (const auto keyword : split(value, ",;")) record.keywords.emplace_back(keyword);
  } else if (name == "foaf:homepage" || name == "rdfs:seeAlso") {
    read_link(record, value);
  } else if (name == "swrc:series" || name == "swrc:journal") {
    read_series(record, value);
  } else if (name == "rdf:type" && (value.starts_with("swrc:") || contains(value, "swrc.ontoware.org"))) {
    record.type = lower_ascii(value.substr(value.find_last_of(":#") + 1));
    if (record.type == "technicalreport") record.type = "techreport";
  }
}

/// Derives a venue's name. A stream's key never changes (conf/ipps), but its tables of contents carry the
/// venue's name at the time (ipdps2023w.html).
std::string venue_name(std::string_view stream, std::string_view toc) {
  constexpr std::size_t longest_journal_acronym = 5;
  std::string name(after(stream, "/"));
  if (name.empty()) return name;
  if (!stream.starts_with("conf/") && name.size() > longest_journal_acronym) {
    name.front() = to_upper(name.front());
    return name;
  }
  const auto page = toc.substr(toc.rfind('/') + 1);
  const auto* year =
      std::ranges::adjacent_find(page, [](char a, char b) { return is_digit(a) && is_digit(b); });
  const std::string_view stem(page.begin(), year);
  const bool tells_more = stream.starts_with("conf/") && year != page.end() && !name.starts_with(stem);
  return upper_ascii(tells_more ? stem : name);
}

}  // namespace

std::optional<Record> record_from_d2r(std::span<const RdfProperty> properties) {
  Record record;
  for (const RdfProperty& property : properties) {
    if (property.name == "dc:identifier") read_identifier(record, property.value);
    if (property.name == "dcterms:bibliographicCitation")
      set_if_empty(record.id, after(property.value, "/rec/bibtex/"));
  }
  for (const RdfProperty& property : properties) read_property(record, property.name, property.value);
  if (record.id.empty() && record.title.empty()) return std::nullopt;

  record.authors = people_under(properties, "dc:creator", "foaf:maker");
  record.editors = people_under(properties, "swrc:editor", "dc:contributor");
  record.order_uncertain = !restore_byline(record.authors, record.id);

  set_if_empty(record.stream, dblp_stream(record.id));
  if (record.venue.empty() && !record.stream.empty()) {
    record.venue = venue_name(record.stream, record.toc);
    record.venue_derived = true;
  }
  return record;
}

}  // namespace citedex
