#include "corpus/readers/rdf/rdf_record.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "corpus/readers/rdf/d2r_byline.h"

namespace citedex {
namespace {

using Properties = std::span<const RdfProperty>;
using Names = std::initializer_list<std::string_view>;

/// If two properties map to one field, the earlier in this table wins.
constexpr auto schema_literals = std::to_array<RecordField<std::string>>({
    {"dblp:title", &Record::title},
    {"dblp:publishedInJournal", &Record::venue},
    {"dblp:publishedInBook", &Record::venue},
    {"dblp:publishedInSeries", &Record::series},
    {"dblp:publishedInJournalVolume", &Record::volume},
    {"dblp:publishedInSeriesVolume", &Record::volume},
    {"dblp:publishedInJournalVolumeIssue", &Record::number},
    {"dblp:publishedInBookChapter", &Record::chapter},
    {"dblp:pagination", &Record::pages},
    {"dblp:monthOfPublication", &Record::month},
    {"dblp:publishedBy", &Record::publisher},
    {"dblp:publishersAddress", &Record::address},
    {"dblp:thesisAcceptedBySchool", &Record::school},
    {"dblp:publicationNote", &Record::note},
    {"dblp:isbn", &Record::isbn},
    {"dblp:doi", &Record::doi},
});

struct WorkClass {
  std::string_view name;
  std::string_view type;      ///< Used if there is no dblp:bibtexType.
  std::string_view publtype;  ///< As dblp.xml has it.
};

constexpr auto work_classes = std::to_array<WorkClass>({
    {"Article", "article", ""},
    {"Inproceedings", "inproceedings", ""},
    {"Incollection", "incollection", ""},
    {"Book", "book", ""},
    {"Editorship", "proceedings", ""},
    {"Informal", "article", "informal"},
    {"Reference", "incollection", "encyclopedia"},
    {"Data", "data", ""},
    {"Withdrawn", "", "withdrawn"},
});

/// Each value once, in the order of `names`.
std::vector<std::string> values_of(Properties properties, Names names) {
  std::vector<std::string> values;
  std::set<std::string_view> seen;
  for (const auto name : names) {
    for (const RdfProperty& property : properties) {
      if (property.name == name && seen.insert(property.value).second) values.push_back(property.value);
    }
  }
  return values;
}

bool is_a(Properties properties, std::string_view class_name) {
  return std::ranges::any_of(properties, [&](const RdfProperty& property) {
    return property.name == "rdf:type" && after(property.value, "#") == class_name;
  });
}

void read_class(Record& record, Properties properties) {
  record.type = lower_ascii(after(value_of(properties, "dblp:bibtexType"), "#"));
  for (const WorkClass& work_class : work_classes) {
    if (!is_a(properties, work_class.name)) continue;
    if (record.type.empty()) record.type = work_class.type;
    append_piece(record.publtype, " ", work_class.publtype);
  }
}

void read_literals(Record& record, Properties properties) {
  for (const auto& field : schema_literals) {
    if ((record.*field.member).empty()) record.*field.member = value_of(properties, field.name);
  }
  // This property repeats the journal, the book or the series, so it is only a fallback.
  if (record.venue.empty() && record.series.empty()) record.venue = value_of(properties, "dblp:publishedIn");
  if (record.month.starts_with("--")) record.month.erase(0, 2);  // An xsd:gMonth: "--06".
  if (starts_with_ignoring_case(record.isbn, "urn:isbn:")) record.isbn.erase(0, record.isbn.rfind(':') + 1);
  auto year = trim(value_of(properties, "dblp:yearOfPublication"));
  if (year.empty()) year = trim(value_of(properties, "dblp:yearOfEvent"));
  record.year = parse_integer(year.substr(0, 4)).value_or(0);
}

void read_links(Record& record, Properties properties) {
  record.crossref = after(value_of(properties, "dblp:publishedAsPartOf"), "/rec/");
  record.urls = values_of(properties, {"dblp:primaryDocumentPage", "dblp:primaryElectronicEdition",
                                       "dblp:documentPage", "dblp:otherElectronicEdition"});
  if (const auto page = after(value_of(properties, "dblp:listedOnTocPage"), "/db/"); !page.empty())
    record.toc = "db/" + std::string(page) + (page.ends_with(".html") ? "" : ".html");
  // dblp's schema has no citations, but gives the OMID by which OpenCitations names the work.
  for (auto& omid : values_of(properties, {"dblp:omid"})) record.identifiers.push_back(std::move(omid));
  record.other_streams = values_of(properties, {"dblp:publishedInStream"});
}

void read_signatures(RdfWork& work, Properties properties, const RdfLookup& look_up) {
  std::map<std::tuple<bool, int, std::string>, Contributor> in_order;
  for (const auto& node : values_of(properties, {"dblp:hasSignature"})) {
    const auto signature = look_up(node);
    const std::string name(value_of(signature, "dblp:signatureDblpName"));
    if (name.empty()) {
      work.lacks_names = true;
      continue;
    }
    const auto ordinal = parse_integer(value_of(signature, "dblp:signatureOrdinal"));
    work.record.order_uncertain |= !ordinal;
    in_order[{is_a(signature, "EditorSignature"), ordinal.value_or(0), name}] = {
        .name = name,
        .pid = std::string(after(value_of(signature, "dblp:signatureCreator"), "/pid/")),
        .orcid = std::string(value_of(signature, "dblp:signatureOrcid"))};
  }
  for (auto& [place, person] : in_order)
    (std::get<bool>(place) ? work.record.editors : work.record.authors).push_back(std::move(person));
}

void read_creators(RdfWork& work, Properties properties, const RdfLookup& look_up) {
  const auto people_under = [&](std::string_view name) {
    std::vector<Contributor> people;
    for (const auto& url : values_of(properties, {name})) {
      const auto person = person_from_rdf(url, look_up(url));
      work.lacks_names |= person.names.empty();
      if (!person.names.empty()) people.push_back({.name = person.names.front(), .pid = person.pid});
    }
    return people;
  };
  work.record.authors = people_under("dblp:authoredBy");
  work.record.editors = people_under("dblp:editedBy");
  work.record.order_uncertain = !restore_byline(work.record.authors, work.record.id);
}

}  // namespace

RdfWork work_from_rdf(std::string_view subject, Properties properties, const RdfLookup& look_up) {
  RdfWork work;
  work.record.id = after(subject, "/rec/");
  work.record.identifiers.push_back("dblp:" + work.record.id);
  read_class(work.record, properties);
  read_literals(work.record, properties);
  read_links(work.record, properties);
  if (value_of(properties, "dblp:hasSignature").empty()) {
    read_creators(work, properties, look_up);
  } else {
    read_signatures(work, properties, look_up);
  }
  return work;
}

PersonEntry person_from_rdf(std::string_view subject, Properties properties) {
  PersonEntry person{
      .pid = std::string(after(subject, "/pid/")),
      .names =
          values_of(properties, {"dblp:primaryCreatorName", "dblp:primaryFullCreatorName", "dblp:creatorName",
                                 "dblp:fullCreatorName", "dblp:otherFullCreatorName"}),
      .orcids = values_of(properties, {"dblp:orcid"}),
      .affiliations =
          values_of(properties, {"dblp:primaryAffiliation", "dblp:affiliation", "dblp:otherAffiliation"}),
      .urls = values_of(properties, {"dblp:primaryHomepage", "dblp:homepage", "dblp:otherHomepage",
                                     "dblp:webpage", "dblp:wikipedia"}),
      .is_disambiguation = is_a(properties, "AmbiguousCreator")};
  for (std::string& orcid : person.orcids) orcid.erase(0, orcid.rfind('/') + 1);
  return person;
}

StreamEntry stream_from_rdf(std::string_view subject, Properties properties) {
  return {.key = std::string(after(subject, "/streams/")),
          .titles = values_of(properties, {"dblp:primaryStreamTitle", "dblp:streamTitle"}),
          .former_titles = values_of(properties, {"dblp:formerStreamTitle"}),
          .abbreviation = std::string(value_of(properties, "dblp:iso4")),
          .issns = values_of(properties, {"dblp:issn"})};
}

}  // namespace citedex
