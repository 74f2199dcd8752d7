#include "corpus/record/types/standard_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/text/join.h"
#include "corpus/record/months.h"

namespace citedex {
namespace {

using enum FieldForm;

constexpr auto named_fields = std::to_array<StandardField>({
    {"journal", "container-title", "T2", &Record::venue},
    {"volume", "volume", "VL", &Record::volume},
    {"number", "issue", "IS", &Record::number, Text,
     " article-journal article-magazine article-newspaper review review-book periodical paper-conference "},
    {"number", "collection-number", "M1", &Record::number, Text, " book "},
    {"number", "collection-number", "SV", &Record::number, Text, " chapter "},
    {"number", "number", "SN", &Record::number, Text, " report patent standard "},
    {"number", "number", "M1", &Record::number, Text, " article bill hearing legislation "},
    {"number", "number", "IS", &Record::number},
    {"pages", "page", "", &Record::pages},
    {"chapter", "chapter-number", "", &Record::chapter},
    {"version", "version", "ET", nullptr, Text, " software dataset "},
    {"edition", "edition", "ET", &Record::edition},
    {"series", "collection-title", "T3", &Record::series},
    {"school", "publisher", "PB", &Record::school, Text, " thesis report "},
    {"publisher", "publisher", "PB", &Record::publisher},
    {"school", "publisher", "PB", &Record::school},
    {"organization", "publisher", "PB"},
    {"address", "publisher-place", "CY", &Record::address},
    {"isbn", "ISBN", "", &Record::isbn},
    {"issn", "ISSN", "", &Record::issn},
    {"doi", "DOI", "DO", &Record::doi},
    {"abstract", "abstract", "AB", &Record::abstract},
    {"note", "note", "N1", &Record::note},
    // Databases give each paper a `type` or an M3 such as "Article", which no reference should print.
    {"type", "genre", "M3", nullptr, Text,
     "! article-journal article-magazine article-newspaper paper-conference chapter book "},
    {"genre", "genre"},
    {"issue", "issue"},
    {"seriesnumber", "collection-number"},
    {"eid", "number"},
    {"version", "version"},
    {"shorttitle", "title-short", "ST"},
    {"shortjournal", "container-title-short", "J2"},
    {"eventtitle", "event-title"},
    {"pagetotal", "number-of-pages"},
    {"volumes", "number-of-volumes", "NV"},
    // For software, LA is the programming language.
    {"language", "language", "", nullptr, Text, " software "},
    {"language", "language", "LA"},
    {"call-number", "call-number", "CN"},
    {"section", "section", "SE", nullptr, Text, " article-newspaper "},
    {"origtitle", "original-title"},
    {"origpublisher", "original-publisher"},
    {"origlocation", "original-publisher-place"},
    {"pubstate", "status"},
    {"pmid", "PMID"},
    {"pmcid", "PMCID"},
    {"urldate", "accessed", "Y2", nullptr, Date},
    {"eventdate", "event-date", "", nullptr, Date},
    {"origdate", "original-date", "", nullptr, Date},
    {"translator", "translator", "A4", nullptr, Names},
    {"bookauthor", "container-author", "", nullptr, Names},
});

/// The variables that only CSL has a name for.
constexpr auto csl_only = std::to_array<std::pair<FieldForm, std::string_view>>({
    {Text,
     "annote archive archive_collection archive_location archive-place authority citation-label dimensions"
     " division event-place jurisdiction medium part part-title printing reviewed-genre reviewed-title scale"
     " section source supplement volume-title volume-title-short"},
    {Date, "available-date submitted"},
    {Names,
     "chair collection-editor compiler composer contributor curator director editorial-director"
     " executive-producer guest host illustrator interviewer narrator organizer original-author performer"
     " producer recipient reviewed-author script-writer series-creator"},
});

std::vector<StandardField> all_fields() {
  std::vector<StandardField> fields(named_fields.begin(), named_fields.end());
  for (const auto& [form, names] : csl_only) {
    for (const auto name : split(names, " ")) fields.push_back({name, name, "", nullptr, form});
  }
  return fields;
}

/// For each field name, picks the first row that applies to the kind.
std::vector<const StandardField*> choose_fields(const WorkKind& kind) {
  static const std::vector<StandardField> all = all_fields();
  std::vector<const StandardField*> fields;
  for (const StandardField& field : all) {
    const bool suits =
        field.types.empty() || is_one_of_words(kind.csl, field.types) != field.types.starts_with('!');
    if (suits && std::ranges::count(fields, field.name, &StandardField::name) == 0) fields.push_back(&field);
  }
  return fields;
}

}  // namespace

const std::vector<const StandardField*>& standard_fields(const WorkKind& kind) {
  static const auto by_kind = [] {
    std::vector<std::vector<const StandardField*>> lists;
    for (const WorkKind& each : work_kinds()) lists.push_back(choose_fields(each));
    return lists;
  }();
  return by_kind[static_cast<std::size_t>(&kind - work_kinds().data())];
}

std::string_view value_of(const Record& record, const StandardField& field) {
  if (field.member != nullptr) return record.*field.member;
  const auto found = std::ranges::find(record.extra, field.name, &NamedText::name);
  return found == record.extra.end() ? std::string_view() : found->text;
}

void fill(Record& record, const StandardField& field, std::string text) {
  if (text.empty() || !value_of(record, field).empty()) return;
  if (field.member != nullptr) {
    record.*field.member = std::move(text);
  } else {
    record.extra.push_back({std::string(field.name), std::move(text)});
  }
}

void clear(Record& record, const StandardField& field) {
  if (field.member != nullptr) return (record.*field.member).clear();
  const auto found = std::ranges::find(record.extra, field.name, &NamedText::name);
  if (found != record.extra.end()) record.extra.erase(found);
}

std::vector<int> date_parts(std::string_view text) {
  constexpr std::array<int, 3> greatest = {9999, 12, 31};
  // A time of day may follow, or in RIS free text.
  const auto words = split(text.substr(0, text.find_first_of("T ")), "-/");
  if (words.empty() || words.front().size() != 4) return {};
  std::vector<int> parts;
  for (std::size_t i = 0; i < std::min(words.size(), greatest.size()); ++i) {
    const int number = parse_integer(words[i]).value_or(0);
    if (number < 1 || number > greatest[i]) break;
    parts.push_back(number);
  }
  const bool is_whole =
      parts.size() == greatest.size() || (parts.size() == words.size() && !contains(text, " "));
  return is_whole ? parts : std::vector<int>();
}

std::string iso_date(const std::vector<int>& parts) {
  return join(parts, "-", [](int part) { return fmt::format("{:02}", part); });
}

std::vector<int> issued_parts(const Record& record) {
  if (record.year == 0) return {};
  std::vector<int> parts = {record.year};
  if (const int month = month_number(record.month); month != 0) parts.push_back(month);
  auto exact = date_parts(value_of(record, {"date"}));
  const bool agrees = exact.size() > parts.size() && std::equal(parts.begin(), parts.end(), exact.begin());
  return agrees && (parts.size() > 1 || record.month.empty()) ? exact : parts;
}

}  // namespace citedex
