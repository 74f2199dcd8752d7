#include "app/http/dblp/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "analysis/join.h"
#include "analysis/person_name.h"
#include "app/http/dblp/links.h"
#include "app/http/dblp/types.h"
#include "corpus/error.h"
#include "corpus/identifiers.h"
#include "corpus/writers/bibtex.h"

namespace citedex::dblp {
namespace {

std::string closed_title(const Record& record) {
  const std::string& title = record.title;
  return title.empty() || contains(".?!", {&title.back(), 1}) ? title : title + '.';
}

std::string year_of(const Record& record) { return record.year == 0 ? "" : std::to_string(record.year); }

/// The addresses of the work itself, which dblp calls its electronic editions.
std::vector<std::string> editions_of(const Record& record) {
  if (record.urls.empty() && !record.doi.empty()) return {"https://doi.org/" + percent_encoded(record.doi)};
  return record.urls;
}

void add_people(Element& parent, const std::string& role, const std::vector<Contributor>& people) {
  constexpr std::string_view scheme = "dblp:";
  for (const Contributor& person : people) {
    Element element{role, numbered_name(person.name, person.homonym), {}, {}, Element::Shape::AlwaysObject};
    const std::string pid = person.id.starts_with(scheme) ? person.id.substr(scheme.size()) : person.pid;
    if (!pid.empty()) element.attributes.emplace_back("pid", pid);
    parent.children.push_back(std::move(element));
  }
}

const std::vector<Contributor>& credited_people(const Record& record) {
  return record.authors.empty() && credits_editors(record) ? record.editors : record.authors;
}

std::string_view access_of(const Record& record) {
  if (type_of(record).name == withdrawn.name) return "withdrawn";
  if (implied_arxiv_id(record)) return "open";
  return record.urls.empty() && record.doi.empty() ? "unavailable" : "closed";
}

/// The element of dblp.xml for a record. It has none for BibTeX's other types.
std::string element_name(const Record& record) {
  if (record.type == "inbook") return "incollection";
  for (const std::string_view name :
       {"inproceedings", "proceedings", "book", "incollection", "phdthesis", "mastersthesis"}) {
    if (record.type == name) return record.type;
  }
  return type_of(record).name == data.name ? "data" : "article";
}

std::optional<DocId> volume_of(Searcher& searcher, const Record& record) {
  if (record.crossref.empty()) return std::nullopt;
  try {
    return searcher.find(record.crossref);
  } catch (const NotFoundError&) {
    return std::nullopt;
  }
}

std::string entry_key(const Record& record) {
  const std::string key = bibtex_key({.id = std::string(key_of(record))});
  return key.starts_with("DBLP:") ? key : "DBLP:" + key;
}

/// A paper takes the full title of its volume and, unless it refers to that entry, the other details.
void inherit(Record& record, const Record& volume, BibtexStyle style) {
  if (!volume.title.empty()) record.venue = volume.title;
  if (style == BibtexStyle::Crossref) return;
  if (record.editors.empty()) record.editors = volume.editors;
  for (const auto field : {&Record::series, &Record::volume, &Record::publisher}) {
    if ((record.*field).empty()) record.*field = volume.*field;
  }
}

/// Only the fields that dblp's own entries have.
void append_entry(std::string& out, Record record, BibtexStyle style, std::string_view base, BibtexKeys& keys,
                  const std::string& crossref = {}) {
  const std::string key = keys.claim(entry_key(record));
  std::vector<NamedText> more{{"crossref", crossref}};
  if (style == BibtexStyle::Condensed) {
    record.urls.clear();
    record.doi.clear();
  } else {
    record.urls = editions_of(record);
    record.urls.resize(std::min<std::size_t>(record.urls.size(), 1));
    more.push_back({"biburl", record_url(base, key_of(record)) + ".bib"});
    if (!dblp_key(record).empty())
      more.push_back({"bibsource", "dblp computer science bibliography, https://dblp.org"});
  }
  record.id.clear();
  record.abstract.clear();
  record.keywords.clear();
  record.identifiers.clear();
  std::erase_if(record.extra, [](const NamedText& field) { return field.name != "others"; });
  append_bibtex_entry(out, record, key, more);
}

std::string escaped(std::string_view text) {
  std::string out;
  append_xml_text(out, text);
  return out;
}

}  // namespace

std::string_view key_of(const Record& record) {
  const auto key = dblp_key(record);
  return key.empty() ? record.id : key;
}

std::string_view without_volume(std::string_view venue) {
  const auto bracket = venue.rfind(" (");
  if (bracket == std::string_view::npos || !venue.ends_with(')')) return venue;
  return is_number(venue.substr(bracket + 2, venue.size() - bracket - 3)) ? venue.substr(0, bracket) : venue;
}

Element publication_info(const Record& record, std::string_view base) {
  Element info{"info"};
  Element authors{"authors"};
  add_people(authors, "author", credited_people(record));
  info.add_group(std::move(authors));
  info.add("title", closed_title(record));
  info.add("venue", record.venue.empty() ? record.series : record.venue);
  info.add("volume", record.volume);
  info.add("number", record.number);
  info.add("pages", record.pages);
  info.add("publisher", record.publisher);
  info.add("year", year_of(record));
  info.add("type", type_of(record).name);
  info.add("access", access_of(record));
  info.add("key", key_of(record));
  info.add("doi", upper_ascii(record.doi));
  if (const auto editions = editions_of(record); !editions.empty()) info.add("ee", editions.front());
  info.add("url", record_url(base, key_of(record)));
  return info;
}

Element record_element(const Record& record) {
  Element element{element_name(record), "", {{"key", std::string(key_of(record))}}};
  if (!record.publtype.empty()) {
    element.attributes.emplace_back("publtype", record.publtype);
  } else if (type_of(record).name == informal.name) {
    element.attributes.emplace_back("publtype", "informal");
  }
  add_people(element, "author", record.authors);
  add_people(element, "editor", record.editors);
  element.add("title", closed_title(record));
  element.add("pages", record.pages);
  element.add("year", year_of(record));
  element.add("month", record.month);
  element.add("volume", record.volume);
  element.add(element.name == "article" ? "journal" : "booktitle", record.venue);
  element.add("number", record.number);
  element.add("series", record.series);
  element.add("publisher", record.publisher);
  element.add("school", record.school);
  element.add("isbn", record.isbn);
  for (const auto& url : editions_of(record)) element.add("ee", url);
  element.add("crossref", record.crossref);
  element.add("url", record.toc);
  return {"dblp", "", {}, {std::move(element)}};
}

std::string to_bibtex(Searcher& searcher, std::span<const Hit> hits, BibtexStyle style,
                      std::string_view base) {
  std::string out;
  BibtexKeys keys;
  std::vector<DocId> volumes;  // BibTeX wants them after the entries that refer to them.
  std::vector<std::pair<DocId, Record>> records;
  for (const Hit& hit : hits) {
    Record record = searcher.record(hit.doc);
    const auto doc = style == BibtexStyle::Condensed ? std::nullopt : volume_of(searcher, record);
    record.crossref.clear();
    if (doc && *doc != hit.doc) {
      const Record volume = searcher.record(*doc);
      inherit(record, volume, style);
      if (style == BibtexStyle::Crossref) {
        record.crossref = entry_key(volume);
        if (std::ranges::count(volumes, *doc) == 0) volumes.push_back(*doc);
      }
    }
    records.emplace_back(hit.doc, std::move(record));
  }
  for (const auto& [doc, record] : records) {
    if (std::ranges::count(volumes, doc) == 0) append_entry(out, record, style, base, keys, record.crossref);
  }
  for (const DocId doc : volumes) append_entry(out, searcher.record(doc), style, base, keys);
  return out;
}

std::string signpost(std::string_view title, std::string_view details, std::string_view url) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"/><meta name="viewport" content="width=device-width"/><title>{0}</title></head>
<body>
<h1>{0}</h1>
<p>{1}</p>
<p><a href="{2}">Open in citedex</a></p>
</body>
</html>
)",
                     escaped(title), escaped(details), escaped(url));
}

std::string record_signpost(const Record& record) {
  const std::string names = join(credited_people(record), ", ", &Contributor::name);
  const std::string details = join({names, join({record.venue, year_of(record)}, " ")}, ". ");
  return signpost(record.title, details, "/?paper=" + percent_encoded(record.id));
}

}  // namespace citedex::dblp
