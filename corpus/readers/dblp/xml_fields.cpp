#include "corpus/readers/dblp/xml_fields.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

/// The Record member for each element, the commonest first.
constexpr auto text_elements = std::to_array<RecordField<std::string>>({
    {"title", &Record::title},
    {"pages", &Record::pages},
    {"booktitle", &Record::venue},
    {"crossref", &Record::crossref},
    {"journal", &Record::venue},
    {"volume", &Record::volume},
    {"number", &Record::number},
    {"publisher", &Record::publisher},
    {"school", &Record::school},
    {"isbn", &Record::isbn},
    {"series", &Record::series},
    {"note", &Record::note},
    {"month", &Record::month},
    {"address", &Record::address},
    {"chapter", &Record::chapter},
    // These are not in dblp's DTD, but enriched copies of the dump have them.
    {"abstract", &Record::abstract},
    {"doi", &Record::doi},
});

Contributor contributor(const DblpField& field) {
  return {.name = field.text, .pid = field.pid, .orcid = field.orcid};
}

/// Fills a single-valued field. Returns false if there is no such field, or it is already set.
bool set_single_field(Record& record, std::string_view name, std::string_view text) {
  if (name == "year") {
    if (record.year != 0 || !is_number(text)) return false;
    record.year = parse_integer(text).value_or(0);
    return record.year != 0;
  }
  if (name == "url") {
    if (!record.toc.empty()) return false;
    record.toc = text.substr(0, text.find('#'));  // The anchor only repeats the key.
    return true;
  }
  const auto* element = std::ranges::find(text_elements, name, &RecordField<std::string>::name);
  if (element == text_elements.end() || !(record.*element->member).empty()) return false;
  record.*element->member = text;
  return true;
}

/// The ORCID that `url` leads to, or "".
std::string_view orcid_in(std::string_view url) {
  constexpr std::string_view host = "orcid.org/";
  constexpr std::string_view example = "0000-0002-1825-0097";
  const auto start = url.find(host);
  if (start == std::string_view::npos) return {};
  const auto orcid = url.substr(start + host.size(), example.size());
  return orcid.size() == example.size() && is_digit(orcid.front()) ? orcid : std::string_view();
}

}  // namespace

void add_dblp_cite(Record& record, std::string_view key) {
  key = trim(key);
  if (key.empty() || key == "...") return;
  record.references.push_back({.identifiers = {"dblp:" + std::string(key)}});
}

void add_dblp_field(Record& record, const DblpField& field) {
  const std::string_view name = field.name;
  if (name == "cite") {
    add_dblp_cite(record, field.text);
  } else if (name == "author") {
    if (record.authors.empty()) record.authors.reserve(4);
    record.authors.push_back(contributor(field));
  } else if (name == "editor") {
    record.editors.push_back(contributor(field));
  } else if (name == "ee" || (name == "url" && contains(field.text, "://"))) {
    record.urls.push_back(field.text);
    if (!field.type.empty() && is_one_of_words("oa", ' ' + field.type + ' '))
      record.open_access.push_back(field.text);
  } else if (name == "stream") {
    record.other_streams.push_back(field.text);
  } else if (name == "note" && !field.type.empty()) {
    // A catalogue number or the like, which means nothing without its type.
    record.extra.push_back({"note-" + field.type, field.text});
  } else if (!set_single_field(record, name, field.text)) {
    record.extra.push_back({field.name, field.text});
  } else if (!field.markup.empty()) {
    record.title_markup = field.markup;
  }
}

void add_dblp_field(PersonEntry& person, const DblpField& field) {
  const std::string_view name = field.name;
  if (name == "author" || name == "editor") {
    person.names.push_back(field.text);
  } else if (name == "crossref" && field.text.starts_with(person_prefix)) {
    person.redirect = field.text.substr(person_prefix.size());
  } else if (name == "note" && field.type == "affiliation") {
    person.affiliations.push_back(field.text);
  } else if (name == "url" || name == "ee") {
    const auto orcid = orcid_in(field.text);
    if (orcid.empty()) {
      person.urls.push_back(field.text);
    } else {
      person.orcids.emplace_back(orcid);
    }
  }
}

}  // namespace citedex
