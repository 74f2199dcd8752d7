#include "corpus/readers/csl.h"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/ascii.h"
#include "corpus/identifiers.h"
#include "corpus/readers/csl_item.h"
#include "corpus/readers/json_prose.h"
#include "corpus/readers/json_record.h"
#include "corpus/readers/json_walker.h"

namespace citedex {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

const JsonPaths item_paths = {"items", "references"};
constexpr std::size_t year_digits = 4;

/// Every other type is "misc". So is CSL's "article", which means a preprint.
constexpr auto types = std::to_array<Renaming>({
    {"article-journal", "article"},
    {"article-magazine", "article"},
    {"article-newspaper", "article"},
    {"review", "article"},
    {"review-book", "article"},
    {"paper-conference", "inproceedings"},
    {"book", "book"},
    {"chapter", "incollection"},
    {"entry", "incollection"},
    {"entry-dictionary", "incollection"},
    {"entry-encyclopedia", "incollection"},
    {"manuscript", "unpublished"},
    {"pamphlet", "booklet"},
    {"report", "techreport"},
    {"thesis", "phdthesis"},
    // What doi.org gives for Crossref's DOIs.
    {"journal-article", "article"},
    {"proceedings-article", "inproceedings"},
    {"book-chapter", "incollection"},
});

/// Where two variables share a member, the first that the item has fills it.
constexpr auto variables = std::to_array<RecordField<std::string>>({
    {"title", &Record::title},
    {"container-title", &Record::venue},
    {"volume", &Record::volume},
    {"issue", &Record::number},
    {"number", &Record::number},
    {"collection-number", &Record::number},
    {"page", &Record::pages},
    {"page-first", &Record::pages},
    {"chapter-number", &Record::chapter},
    {"edition", &Record::edition},
    {"collection-title", &Record::series},
    {"publisher", &Record::publisher},
    {"publisher-place", &Record::address},
    {"ISBN", &Record::isbn},
    {"ISSN", &Record::issn},
    {"DOI", &Record::doi},
    {"abstract", &Record::abstract},
    {"note", &Record::note},
});

/// With biblatex's names for them.
constexpr auto extra_variables = std::to_array<Renaming>({
    {"title-short", "shorttitle"},
    {"shortTitle", "shorttitle"},
    {"container-title-short", "shortjournal"},
    {"journalAbbreviation", "shortjournal"},
    {"event-title", "eventtitle"},
    {"event", "eventtitle"},
    {"number-of-pages", "pagetotal"},
    {"number-of-volumes", "volumes"},
    {"language", "language"},
    {"version", "version"},
    {"PMID", "pmid"},
    {"PMCID", "pmcid"},
});

std::string join_name_parts(const JsonValue& name, std::initializer_list<std::string_view> parts) {
  std::string joined;
  bool is_attached = true;
  for (const auto part : parts) {
    const auto text = json_prose(name[part]);
    if (text.empty()) continue;
    joined += is_attached ? text : " " + text;
    // "d'Alembert" and "al-Farabi".
    is_attached =
        part.ends_with("particle") && (text.ends_with('\'') || text.ends_with("’") || text.ends_with('-'));
  }
  return joined;
}

Contributor to_contributor(const JsonValue& name) {
  if (!name.is_object()) return {.name = json_prose(name)};
  Contributor person{
      .name =
          join_name_parts(name, {"given", "dropping-particle", "non-dropping-particle", "family", "suffix"}),
      .family = join_name_parts(name, {"dropping-particle", "non-dropping-particle", "family"}),
      .homonym = json_text(name["homonym"]),
      .pid = json_text(name["pid"]),
      .orcid = json_text(name["orcid"])};
  if (auto literal = json_prose(name["literal"]); !literal.empty()) person.name = person.family = literal;
  if (person.name.empty()) person.name = json_prose(name["name"]);
  if (person.orcid.empty()) person.orcid = json_text(name["ORCID"]);
  return person;
}

/// The runs of digits and the runs of letters.
std::vector<std::string_view> date_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = std::max(end, begin + 1)) {
    const auto belongs = is_digit(text[begin]) ? is_digit : is_alpha;
    for (end = begin; end < text.size() && belongs(text[end]);) ++end;
    if (end > begin) words.push_back(text.substr(begin, end - begin));
  }
  return words;
}

bool is_month_number(std::string_view text) {
  const int month = parse_integer(text).value_or(0);
  return month >= 1 && month <= 12;
}

bool is_month_name(std::string_view word) {
  constexpr auto months =
      std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                       "august", "september", "october", "november", "december"});
  return word.size() >= 3 &&
         std::ranges::any_of(months, [&](auto month) { return starts_with_ignoring_case(month, word); });
}

/// Takes only what is certain: "5/6/2013" has no month, and "5/6/13" no year either, so it is kept as text.
void read_date_text(Record& record, const std::string& text) {
  const auto words = date_words(text);
  const auto year =
      std::ranges::find_if(words, [](auto word) { return word.size() == year_digits && is_number(word); });
  if (year == words.end()) {
    if (!text.empty()) record.extra.push_back({"date", text});
    return;
  }
  record.year = parse_integer(*year).value_or(0);
  if (std::ranges::count_if(words, is_month_name) == 1) {
    record.month = *std::ranges::find_if(words, is_month_name);
  } else if (year == words.begin() && words.size() > 1 && is_month_number(words[1])) {
    record.month = words[1];
  }
}

void read_date(Record& record, const JsonValue& date) {
  const JsonValue dates = date["date-parts"];
  const JsonValue parts = dates.at(0).is_array() ? dates.at(0) : dates;
  if (const auto year = json_integer(parts.at(0)); year && std::in_range<int>(*year)) {
    record.year = static_cast<int>(*year);
    // Higher numbers stand for seasons.
    if (auto month = json_text(parts.at(1)); is_month_number(month)) record.month = std::move(month);
    return;
  }
  auto text = json_text(date.is_object() ? date["raw"] : date);
  read_date_text(record, text.empty() ? json_text(date["literal"]) : text);
}

/// Zotero keeps what it has no field for in the note, as lines of "Name: value". Gives the citation key.
std::string read_note(Record& record) {
  std::string key;
  for (const auto line : split(record.note, "\r\n")) {
    const auto colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const auto name = lower_ascii(trim(line.substr(0, colon)));
    const auto words = split(line.substr(colon + 1), " \t");
    if (words.empty()) continue;
    const std::string value(words.front());
    if (name == "citation key") key = value;
    if (name != "doi" && name != "arxiv" && name != "arxiv id") continue;
    if (auto identifier = parse_identifier((name == "doi" ? "doi:" : "arxiv:") + value)) {
      record.identifiers.push_back(std::move(*identifier));
    }
  }
  return key;
}

void read_id(Record& record, const JsonValue& item, std::string key) {
  for (const std::string_view name : {"citationKey", "citation-key"}) {
    if (auto given = json_text(item[name]); !given.empty()) key = std::move(given);
  }
  record.id = json_text(item["id"]);
  if (key.empty() || key == record.id) return;
  if (record.id.empty() || is_number(record.id) || contains(record.id, "zotero.org/")) {
    record.id = std::move(key);
  } else {
    record.extra.push_back({"citekey", std::move(key)});
  }
}

void read_type(Record& record, const JsonValue& item) {
  const auto name = lower_ascii(json_text(item["type"]));
  if (name.empty()) return;
  const auto* type = std::ranges::find(types, std::string_view(name), &Renaming::first);
  record.type = type == types.end() ? "misc" : type->second;
  if (name == "thesis" || name == "report") record.school = std::exchange(record.publisher, {});
  const auto genre = lower_ascii(json_text(item["genre"]));
  const bool is_masters = contains(genre, "master") || genre.starts_with("m.") || genre.starts_with("msc") ||
                          genre == "ma" || genre.starts_with("ma ");
  if (name == "thesis" && is_masters) record.type = "mastersthesis";
}

void read_keywords(Record& record, const JsonValue& value) {
  if (value.is_array()) {
    record.keywords = json_texts(value);
    return;
  }
  const auto text = json_text(value);
  for (const auto keyword : split(text, contains(text, ";") ? ";" : ","))
    record.keywords.emplace_back(keyword);
}

}  // namespace

Record record_from_csl(const JsonValue& item) {
  Record record;
  for (const auto& variable : variables) {
    if (auto& text = record.*variable.member; text.empty()) text = json_prose(item[variable.name]);
  }
  for (const auto& [variable, name] : extra_variables) {
    auto text = json_prose(item[variable]);
    if (text.empty()) continue;
    if (name == "eventtitle" && record.venue.empty()) {
      record.venue = std::move(text);
    } else {
      record.extra.push_back({std::string(name), std::move(text)});
    }
  }
  for (const JsonValue& name : json_items(item["author"])) record.authors.push_back(to_contributor(name));
  for (const JsonValue& name : json_items(item["editor"])) record.editors.push_back(to_contributor(name));
  record.urls = json_texts(item["URL"]);
  read_type(record, item);
  read_date(record, item["issued"]);
  read_keywords(record, item["keyword"]);
  read_id(record, item, read_note(record));
  read_record_members(record, item["custom"]);
  return record;
}

bool recognizes_csl(std::string_view head) {
  const auto first = first_json_item(head, item_paths);
  if (!first.has_any({"id", "title", "DOI"})) return false;
  if (first.has_any({"issued", "container-title", "citation-key", "custom"})) return true;
  if (!first.has_any({"type"}) || first.has_any({"authors", "authorships", "year", "venue"})) return false;
  if (first.has_any({"author", "editor", "DOI", "URL", "page", "issue", "accessed"})) return true;
  // So bare an item could be one of citedex's own, and the rest of the head decides.
  const auto mentions = [&](std::string_view name) { return contains(head, name); };
  return mentions("\"date-parts\"") || (trim(head).starts_with('[') && !mentions("\"authors\"") &&
                                        !mentions("\"year\"") && !mentions("\"sources\""));
}

void read_csl(Input& input, Sink& sink) {
  for_each_json_item(input, sink, item_paths, [&](const JsonValue& item, std::size_t line) {
    add_if_named(record_from_csl(item), input.name(), line, sink);
  });
}

}  // namespace citedex
