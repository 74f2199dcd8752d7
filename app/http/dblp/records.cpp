#include "app/http/dblp/records.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "analysis/latex/rich_text.h"
#include "analysis/names/person_name.h"
#include "analysis/text/join.h"
#include "app/http/dblp/links.h"
#include "app/http/dblp/types.h"
#include "corpus/record/identifiers.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "corpus/writers/common/editions.h"
#include "search/export/volumes.h"

namespace citedex::dblp {
namespace {

std::string closed_title(const Record& record) {
  const std::string& title = record.title;
  return title.empty() || contains(".?!", {&title.back(), 1}) ? title : title + '.';
}

std::string year_of(const Record& record) { return record.year == 0 ? "" : std::to_string(record.year); }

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
  if (!record.open_access.empty() || implied_arxiv_id(record)) return "open";
  return record.urls.empty() && record.doi.empty() ? "unavailable" : "closed";
}

/// The name of a record's element in dblp.xml. BibTeX types that dblp lacks are mapped to its own.
std::string element_name(const Record& record) {
  if (record.type == "inbook") return "incollection";
  for (const std::string_view name :
       {"inproceedings", "proceedings", "book", "incollection", "phdthesis", "mastersthesis"}) {
    if (record.type == name) return record.type;
  }
  return type_of(record).name == data.name ? "data" : "article";
}

std::string entry_key(const Record& record) {
  const std::string key = bibtex_key({.id = std::string(key_of(record))});
  return key.starts_with("DBLP:") ? key : "DBLP:" + key;
}

/// Appends a BibTeX entry with only the fields that dblp's own entries have.
void append_entry(std::string& out, Record record, BibtexStyle style, std::string_view base, BibtexKeys& keys,
                  const std::string& crossref = {}) {
  const std::string key = keys.claim(entry_key(record));
  std::vector<NamedText> more{{"crossref", crossref}};
  if (style == BibtexStyle::Condensed) {
    record.urls.clear();
    record.doi.clear();
  } else {
    record.urls = editions_of(record);
    std::erase_if(record.urls, is_catalogue_link);
    record.urls.resize(std::min<std::size_t>(record.urls.size(), 1));
    more.push_back({"biburl", record_url(base, key_of(record)) + ".bib"});
    if (!dblp_key(record).empty())
      more.push_back({"bibsource", "dblp computer science bibliography, https://dblp.org"});
  }
  record.id.clear();
  record.open_access.clear();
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

/// dblp marks italics, subscripts and superscripts with elements, and puts formulas between dollar signs.
Element title_element(const Record& record) {
  Element title{"title", closed_title(record)};
  if (record.title_markup.empty()) return title;
  for (const auto& [kind, text] : parse_markup(record.title_markup)) {
    using Kind = RichPiece::Kind;
    if (kind == Kind::Open || kind == Kind::Close) {
      title.inner_xml += fmt::format("<{}{}>", kind == Kind::Close ? "/" : "", text);
    } else {
      title.inner_xml += escaped(kind == Kind::Formula ? '$' + text + '$' : text);
    }
  }
  title.inner_xml += title.text.substr(record.title.size());
  return title;
}

std::string publtype_of(const Record& record) {
  const bool is_informal = record.publtype.empty() && type_of(record).name == informal.name;
  const bool adds_withdrawn = record.withdrawn && !has_publtype(record, "withdrawn");
  return join({record.publtype, is_informal ? "informal" : "", adds_withdrawn ? "withdrawn" : ""}, " ");
}

}  // namespace

std::string_view key_of(const Record& record) {
  const auto key = dblp_key(record);
  return key.empty() ? record.id : key;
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
  if (auto publtype = publtype_of(record); !publtype.empty())
    element.attributes.emplace_back("publtype", std::move(publtype));
  add_people(element, "author", record.authors);
  add_people(element, "editor", record.editors);
  if (!record.title.empty()) element.children.push_back(title_element(record));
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
  for (const auto& url : editions_of(record)) {
    element.children.push_back({"ee", url});
    if (std::ranges::count(record.open_access, url) != 0)
      element.children.back().attributes.emplace_back("type", "oa");
  }
  element.add("crossref", record.crossref);
  element.add("url", record.toc);
  return {"dblp", "", {}, {std::move(element)}};
}

std::string to_bibtex(Searcher& searcher, std::span<const Hit> hits, BibtexStyle style,
                      std::string_view base) {
  std::string out;
  BibtexKeys keys;
  std::vector<DocId> volumes;  // BibTeX needs a crossref's target after the entries that cite it.
  std::vector<std::pair<DocId, Record>> records;
  Volumes lookup(searcher);
  for (const Hit& hit : hits) {
    Record record = searcher.record(hit.doc, Purpose::Citing);
    if (style == BibtexStyle::Standard) record = lookup.in_full(std::move(record));
    const auto* volume = style == BibtexStyle::Crossref ? lookup.holding(record) : nullptr;
    record.crossref.clear();
    if (volume != nullptr) {
      record.venue = volume->title;
      record.crossref = entry_key(searcher.record(volume->doc));
      if (std::ranges::count(volumes, volume->doc) == 0) volumes.push_back(volume->doc);
    }
    records.emplace_back(hit.doc, std::move(record));
  }
  for (const auto& [doc, record] : records) {
    if (std::ranges::count(volumes, doc) == 0) append_entry(out, record, style, base, keys, record.crossref);
  }
  for (const DocId doc : volumes) append_entry(out, searcher.record(doc, Purpose::Citing), style, base, keys);
  return out;
}

std::string signpost(std::string_view title, std::string_view details, std::string_view url) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"/><meta name="viewport" content="width=device-width"/><title>{0}</title>
<meta http-equiv="refresh" content="0; url={2}"/></head>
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
  const std::string details =
      join({names, join({record.venue, year_of(record)}, " "), record.withdrawn ? "Withdrawn" : ""}, ". ");
  return signpost(record.title, details, "/?paper=" + percent_encoded(record.id));
}

}  // namespace citedex::dblp
