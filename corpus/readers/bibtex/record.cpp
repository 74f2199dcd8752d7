#include "corpus/readers/bibtex/record.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "analysis/latex/latex.h"
#include "analysis/latex/rich_latex.h"
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/readers/bibtex/fields.h"
#include "corpus/readers/bibtex/links.h"
#include "corpus/readers/bibtex/names.h"
#include "corpus/readers/bibtex/references.h"
#include "corpus/readers/common/filling.h"
#include "corpus/record/types/record_types.h"
#include "corpus/record/types/subtypes.h"

namespace citedex {
namespace {

constexpr std::size_t year_digits = 4;

/// If two fields map to one member, the first that the entry has fills it, and the other stays in `extra`.
constexpr auto plain_fields = std::to_array<RecordField<std::string>>({
    {"journal", &Record::venue},     {"journaltitle", &Record::venue}, {"booktitle", &Record::venue},
    {"month", &Record::month},       {"volume", &Record::volume},      {"number", &Record::number},
    {"issue", &Record::number},      {"pages", &Record::pages},        {"chapter", &Record::chapter},
    {"edition", &Record::edition},   {"series", &Record::series},      {"publisher", &Record::publisher},
    {"school", &Record::school},     {"institution", &Record::school}, {"address", &Record::address},
    {"location", &Record::address},  {"isbn", &Record::isbn},          {"issn", &Record::issn},
    {"doi", &Record::doi},           {"abstract", &Record::abstract},  {"note", &Record::note},
    {"crossref", &Record::crossref},
});

constexpr auto keyword_fields = std::to_array<std::string_view>({"keywords", "keyword", "author_keywords"});
/// dblp repeats these. A second DOI may be an erratum's, so it does not identify the work.
constexpr auto repeatable_fields = std::to_array<std::string_view>({"doi", "isbn", "note"});

/// Takes the second and later values of the repeatable fields.
std::vector<NamedText> take_repeats(std::vector<NamedText>& fields) {
  std::vector<NamedText> repeats;
  for (const auto name : repeatable_fields) {
    if (std::ranges::count(fields, name, &NamedText::name) < 2) continue;
    std::unordered_set<std::string_view> seen;
    for (auto& field : fields) {
      if (field.name != name || !seen.insert(field.text).second || seen.size() == 1) continue;
      repeats.push_back({field.name, plain_text_of(field)});
      field.name.clear();
    }
  }
  return repeats;
}

void read_title(BibtexFields& fields, Record& record) {
  std::string latex(fields.peek_latex("title"));
  add_subtitle(latex, std::string(fields.peek_latex("subtitle")));
  record.title = fields.take("title");
  add_subtitle(record.title, fields.take("subtitle"));
  if (!contains_any(latex, {"\\", "$"})) return;
  const RichPieces pieces = parse_rich_latex(latex);
  record.title_markup = to_markup(pieces);
  // Keep a superscript "++" as plain "++", as other formats do. The tokenizer would not treat "⁺⁺" as part of
  // the word.
  if (!record.title_markup.empty() && contains(record.title, "⁺⁺")) record.title = plain_text(pieces);
}

void read_texts(BibtexFields& fields, Record& record) {
  read_title(fields, record);
  if (record.type == "inproceedings" || record.type == "incollection")
    record.venue = fields.take("booktitle");
  for (const auto& field : plain_fields) {
    if ((record.*field.member).empty()) record.*field.member = fields.take(field.name);
  }
}

/// Some converters write a field for each person, and some write the whole list twice.
BibtexNames take_people(BibtexFields& fields, std::string_view name) {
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

void read_people(BibtexFields& fields, Record& record) {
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
void read_date(BibtexFields& fields, Record& record) {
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

void read_keywords(BibtexFields& fields, Record& record) {
  // A placeholder for a semicolon inside braces, which is not a separator.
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

}  // namespace

bool is_bibtex_list(std::string_view name) {
  return name == "author" || name == "editor" || name == "cite" ||
         std::ranges::count(repeatable_fields, name) > 0 ||
         std::ranges::count(keyword_fields, name) + std::ranges::count(bibtex_url_fields, name) > 0;
}

Record bibtex_to_record(const std::string& type, const std::string& key, std::vector<NamedText> fields) {
  Record record;
  take_bibtex_references(fields, record);
  const auto repeats = take_repeats(fields);
  BibtexFields rest(std::move(fields));
  record.id = key;
  const std::string_view kind = type == "thesis" ? thesis_kind(rest.peek("type")) : type;
  record.type = usual_type(kind);
  read_texts(rest, record);
  read_people(rest, record);
  read_date(rest, record);
  read_keywords(rest, record);
  take_bibtex_links(rest, record);
  rest.move_rest_to(record.extra);
  record.extra.insert(record.extra.end(), repeats.begin(), repeats.end());
  if (kind != record.type) note_subtype(record, kind);
  return record;
}

}  // namespace citedex
