#include "corpus/readers/bibtex_record.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "analysis/ascii.h"
#include "analysis/latex.h"
#include "corpus/readers/bibtex_names.h"
#include "corpus/readers/bibtex_references.h"
#include "corpus/readers/filling.h"
#include "corpus/record_types.h"
#include "corpus/slices.h"

namespace citedex {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t year_digits = 4;

/// Where two names share a member, the first that the entry has fills it and the other stays in `extra`.
constexpr auto plain_fields = std::to_array<RecordField<std::string>>({
    {"title", &Record::title},         {"journal", &Record::venue},     {"journaltitle", &Record::venue},
    {"booktitle", &Record::venue},     {"month", &Record::month},       {"volume", &Record::volume},
    {"number", &Record::number},       {"issue", &Record::number},      {"pages", &Record::pages},
    {"chapter", &Record::chapter},     {"edition", &Record::edition},   {"series", &Record::series},
    {"publisher", &Record::publisher}, {"school", &Record::school},     {"institution", &Record::school},
    {"address", &Record::address},     {"location", &Record::address},  {"isbn", &Record::isbn},
    {"issn", &Record::issn},           {"doi", &Record::doi},           {"abstract", &Record::abstract},
    {"note", &Record::note},           {"crossref", &Record::crossref},
});

constexpr auto verbatim_fields = std::to_array<std::string_view>(
    {"doi", "url", "ee", "eprint", "file", "pdf", "biburl", "crossref", "cite", "local-url", "bdsk-url-1",
     "bdsk-url-2", "citedex-urls", "citedex-identifiers"});

constexpr auto keyword_fields = std::to_array<std::string_view>({"keywords", "keyword", "author_keywords"});
/// dblp repeats these. A second DOI may be an erratum's, so it does not identify the work.
constexpr auto repeatable_fields = std::to_array<std::string_view>({"doi", "isbn", "note"});
constexpr auto url_fields = std::to_array<std::string_view>({"url", "ee"});

std::string to_text(const NamedText& field) {
  return is_bibtex_verbatim(field.name) ? verbatim_to_text(field.text) : latex_to_text(field.text);
}

/// The fields of an entry that have no place in the record yet.
class Fields {
 public:
  explicit Fields(std::vector<NamedText> fields) : fields_(std::move(fields)) {}

  std::string peek(std::string_view name) const {
    const auto found = std::ranges::find(fields_, name, &NamedText::name);
    return found == fields_.end() ? "" : to_text(*found);
  }

  void drop(std::string_view name) {
    for (auto& field : fields_) {
      if (field.name == name) field.name.clear();
    }
  }

  std::string take(std::string_view name) {
    auto text = peek(name);
    if (!text.empty()) drop(name);
    return text;
  }

  /// The LaTeX of every field of this name.
  std::vector<std::string> take_all(std::string_view name) {
    std::vector<std::string> texts;
    for (auto& field : fields_) {
      if (field.name == name) texts.push_back(std::move(field.text));
    }
    drop(name);
    return texts;
  }

  void move_rest_to(std::vector<NamedText>& extra) const {
    std::unordered_set<std::string_view> seen;
    for (const auto& field : fields_) {
      if (field.name.empty() || !seen.insert(field.name).second) continue;
      if (auto text = to_text(field); !text.empty()) extra.push_back({field.name, std::move(text)});
    }
  }

 private:
  std::vector<NamedText> fields_;
};

/// Takes the second and later values of the repeatable fields.
std::vector<NamedText> take_repeats(std::vector<NamedText>& fields) {
  std::vector<NamedText> repeats;
  for (const auto name : repeatable_fields) {
    if (std::ranges::count(fields, name, &NamedText::name) < 2) continue;
    std::unordered_set<std::string_view> seen;
    for (auto& field : fields) {
      if (field.name != name || !seen.insert(field.text).second || seen.size() == 1) continue;
      repeats.push_back({field.name, to_text(field)});
      field.name.clear();
    }
  }
  return repeats;
}

std::string bibtex_type(const std::string& type, const Fields& fields) {
  if (type == "thesis") {
    const auto kind = lower_ascii(fields.peek("type"));
    const bool is_masters = kind.starts_with("ma") || kind.starts_with("ms") || kind.starts_with("m.");
    return is_masters ? "mastersthesis" : "phdthesis";
  }
  return std::string(usual_type(type));
}

void read_texts(Fields& fields, Record& record) {
  if (record.type == "inproceedings" || record.type == "incollection")
    record.venue = fields.take("booktitle");
  for (const auto& field : plain_fields) {
    if ((record.*field.member).empty()) record.*field.member = fields.take(field.name);
  }
  add_subtitle(record.title, fields.take("subtitle"));
}

/// Some converters write a field for each person, and some write the whole list twice.
BibtexNames take_people(Fields& fields, std::string_view name) {
  BibtexNames all;
  std::unordered_set<std::string> in_earlier_fields;
  std::size_t noted = 0;
  for (const auto& latex : fields.take_all(name)) {
    for (; noted < all.people.size(); ++noted) in_earlier_fields.insert(all.people[noted].name);
    auto names = parse_bibtex_names(latex);
    all.has_others = all.has_others || names.has_others;
    for (auto& person : names.people) {
      if (!in_earlier_fields.contains(person.name)) all.people.push_back(std::move(person));
    }
  }
  return all;
}

void read_people(Fields& fields, Record& record) {
  auto authors = take_people(fields, "author");
  record.authors = std::move(authors.people);
  record.editors = take_people(fields, "editor").people;
  if (authors.has_others) {
    fields.drop("others");
    record.extra.push_back({"others", "true"});
  }
}

/// The first number of four digits, as in "2020a" or "c. 1999"; else 0.
int find_year(std::string_view text) { return parse_integer(find_four_digits(text, is_number)).value_or(0); }

/// A year such as "in press", and a date that says more than year and month, stay among the extras.
void read_date(Fields& fields, Record& record) {
  record.year = find_year(fields.peek("year"));
  if (record.year != 0) {
    fields.drop("year");
    return;
  }
  const auto date = fields.peek("date");
  record.year = find_year(date);
  if (record.year == 0) return;
  fields.drop("year");
  const auto parts = split(std::string_view(date).substr(0, date.find('/')), "-");
  if (record.month.empty() && parts.size() > 1 && parts[0].size() == year_digits) record.month = parts[1];
  if (parts.size() <= 2 && !contains(date, "/")) fields.drop("date");
}

void read_keywords(Fields& fields, Record& record) {
  // Stands in for a semicolon in braces, which parts nothing.
  constexpr char kept_semicolon = '\x1F';
  std::unordered_set<std::string> seen;
  for (const auto name : keyword_fields) {
    for (auto& latex : fields.take_all(name)) {
      for (auto at = latex.find("{;}"); at != npos; at = latex.find("{;}", at)) latex[++at] = kept_semicolon;
      const auto text = latex_to_text(latex);
      for (const auto keyword : split_list(text)) {
        if (seen.emplace(keyword).second)
          std::ranges::replace(record.keywords.emplace_back(keyword), kept_semicolon, ';');
      }
    }
  }
}

void read_urls(Fields& fields, Record& record) {
  for (const auto name : url_fields) {
    for (const auto& latex : fields.take_all(name)) {
      const auto text = verbatim_to_text(latex);
      // A space parts two addresses only where the second has a scheme.
      const auto first = record.urls.size();
      for (const auto word : split(text, " ")) {
        if (record.urls.size() == first) {
          record.urls.emplace_back(word);
        } else if (auto& last = record.urls.back(); contains(word, "://")) {
          if (last.ends_with(';') || last.ends_with(',')) last.pop_back();
          record.urls.emplace_back(word);
        } else {
          last.append(" ").append(word);
        }
      }
    }
  }
}

void read_eprint(Fields& fields, Record& record) {
  const auto eprint = fields.peek("eprint");
  const auto archive = lower_ascii(fields.peek("eprinttype") + fields.peek("archiveprefix"));
  std::string_view id = eprint;
  const bool has_prefix = starts_with_ignoring_case(id, "arxiv:");
  if (has_prefix) id = trim(id.substr(id.find(':') + 1));
  const bool has_shape = id.find('.') == 4 && is_number(id.substr(0, 4)) && is_number(id.substr(5, 4));
  // Publishers put the address of a PDF here, whatever archive they name.
  if (id.empty() || contains(id, "://")) return;
  if (!has_prefix && !archive.starts_with("arxiv") && !(archive.empty() && has_shape)) return;
  record.identifiers.push_back("arxiv:" + std::string(id));
  for (const std::string_view name : {"eprint", "eprinttype", "archiveprefix"}) fields.drop(name);
}

/// The key in "https://dblp.org/rec/KEY.bib", or in the older ".../rec/bib/KEY"; else "".
std::string_view key_in_biburl(std::string_view url) {
  constexpr std::string_view records = "/rec/";
  const auto start = url.find(records);
  if (start == npos || !contains(url.substr(0, start), "dblp")) return {};
  auto key = url.substr(start + records.size());
  key = key.substr(0, key.find('?'));
  if (key.starts_with("bib")) key.remove_prefix(key.find('/') + 1);
  return key.ends_with(".bib") ? key.substr(0, key.rfind('.')) : key;
}

void read_identifiers(Fields& fields, Record& record) {
  read_eprint(fields, record);
  if (const auto id = fields.peek("unique-id"); id.starts_with("WOS:") || id.starts_with("ISI:")) {
    record.identifiers.push_back("wos:" + id.substr(id.find(':') + 1));
    fields.drop("unique-id");
  }
  const auto biburl = fields.peek("biburl");
  const auto key = key_in_biburl(biburl);
  if (!key.empty()) {
    record.identifiers.push_back("dblp:" + std::string(key));
    fields.drop("biburl");
  }
  if (!key.empty() || contains(lower_ascii(fields.peek("bibsource")), "dblp")) {
    fields.drop("timestamp");
    fields.drop("bibsource");
  }
}

/// The fields in which an export keeps what BibTeX has no place for.
void read_exported(Fields& fields, Record& record) {
  if (auto id = fields.take("citedex-id"); !id.empty()) record.id = std::move(id);
  for (const auto& list : list_fields) {
    if (list.member != &Record::urls && list.member != &Record::identifiers) continue;
    const auto text = fields.take("citedex-" + std::string(list.name));
    for (const auto item : split(text, " ")) (record.*list.member).emplace_back(item);
  }
}

}  // namespace

bool is_bibtex_verbatim(std::string_view name) { return std::ranges::count(verbatim_fields, name) > 0; }

bool is_bibtex_list(std::string_view name) {
  return name == "author" || name == "editor" || name == "cite" ||
         std::ranges::count(repeatable_fields, name) > 0 ||
         std::ranges::count(keyword_fields, name) + std::ranges::count(url_fields, name) > 0;
}

Record bibtex_to_record(const std::string& type, const std::string& key, std::vector<NamedText> fields) {
  Record record;
  take_bibtex_references(fields, record);
  const auto repeats = take_repeats(fields);
  Fields rest(std::move(fields));
  record.id = key;
  record.type = bibtex_type(type, rest);
  read_texts(rest, record);
  read_people(rest, record);
  read_date(rest, record);
  read_keywords(rest, record);
  read_urls(rest, record);
  read_identifiers(rest, record);
  read_exported(rest, record);
  rest.move_rest_to(record.extra);
  record.extra.insert(record.extra.end(), repeats.begin(), repeats.end());
  return record;
}

}  // namespace citedex
