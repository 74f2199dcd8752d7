#include "corpus/readers/tagged/ris_special_tags.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/fields/pubmed_habits.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"

namespace citedex {
namespace {

/// Ovid lists a paper's references under M1, so a long text there is not a number.
constexpr std::size_t max_number_bytes = 40;

/// Cochrane's C3 is "PUBMED 38407106,EMBASE 643589775".
bool lists_accessions(std::string_view text) {
  return is_one_of_words(text.substr(0, text.find(' ')), " PUBMED EMBASE CINAHL ");
}

bool is_doi(std::string_view text) { return parse_identifier(text).value_or("").starts_with("doi:"); }

}  // namespace

bool RisSpecialTags::take(std::string_view tag, std::string_view text) {
  if (tag == "TY") code = upper_ascii(text);
  const bool is_special = is_one_of_words(tag, " A4 C3 C5 CN DB DP L3 LA M1 M3 NV SE ST SV Y2 ");
  if (is_special || is_one_of_words(tag, " AN DA PY Y1 J2 ")) keep(tag, text);
  return is_special;
}

void RisSpecialTags::keep(std::string_view name, std::string_view text) {
  if (!text.empty()) add_item(lines_, {std::string(name), std::string(text)});
}

bool RisSpecialTags::lists_cited_authors(std::string_view text) const {
  return (code == "JOUR" || is_from("psycinfo")) && !contains(text, ";") &&
         std::ranges::count_if(split(text, ","), std::not_fn(is_name_suffix)) > 2;
}

void RisSpecialTags::apply(Record& record) const {
  const WorkKind* kind = find_work_kind(record.type);
  if (kind != nullptr) record.type = kind->type;
  apply_pages(record);
  apply_identifiers(record);
  apply_date(record);
  if (record.id.empty()) record.id = own_key;
  if (code == "CONF" && record.authors.empty() && record.pages.empty()) record.type = "proceedings";
  if (record.type == "inproceedings" && record.venue.empty() && !lists_accessions(first("C3")))
    record.venue = first("C3");
  if (record.type == "book" && record.title.empty()) std::swap(record.title, record.venue);
  if (record.type.ends_with("thesis") || record.type == "techreport")
    std::swap(record.school, record.publisher);
  apply_standard_fields(record, kind == nullptr ? *find_kind("article") : *kind);
  if (kind != nullptr && kind->name != kind->type) note_subtype(record, kind->name);
}

std::string_view RisSpecialTags::first(std::string_view name) const {
  const auto found = std::ranges::find(lines_, name, &NamedText::name);
  return found == lines_.end() ? std::string_view() : found->text;
}

bool RisSpecialTags::is_from(std::string_view database) const {
  return std::ranges::any_of(lines_, [&](const NamedText& line) {
    return line.name == "DB" && contains(lower_ascii(line.text), database);
  });
}

const WorkKind* RisSpecialTags::find_work_kind(std::string_view type) const {
  const WorkKind* kind = find_kind(code, &WorkKind::ris);
  if (kind == nullptr) kind = find_kind(type);
  if (kind == nullptr) return nullptr;
  if (kind->csl == "thesis") return find_kind(thesis_kind(first("M3")));
  const auto genre = lower_ascii(first("M3"));
  for (const WorkKind& other : work_kinds()) {
    if (other.ris == kind->ris && !other.genre.empty() && contains(genre, lower_ascii(other.genre)))
      return &other;
  }
  return kind;
}

void RisSpecialTags::apply_pages(Record& record) const {
  const auto whole = first("pages");
  if (ris_counts_pages(code) && is_number(record.pages)) {
    // A page count that only repeats the page range is dropped.
    const bool repeats = whole == record.pages || whole == "1-" + record.pages;
    if (!repeats) record.extra.push_back({"pagetotal", record.pages});
    record.pages.clear();
  }
  if (!whole.empty()) record.pages = whole;
}

void RisSpecialTags::apply_identifiers(Record& record) const {
  const auto add_pmid = [&](std::string_view number) {
    if (is_number(number)) record.identifiers.push_back("pmid:" + std::string(number));
  };
  bool is_from_pubmed = false;
  for (const auto& [tag, text] : lines_) {
    // EBSCO has the DOI in L3, and older exports in M3.
    if ((tag == "L3" || tag == "M3") && is_doi(text)) set_if_empty(record.doi, text);
    if ((tag == "DB" || tag == "DP") && uses_pmids(text)) is_from_pubmed = true;
  }
  if (is_from_pubmed) add_pmid(first("AN"));
  if (is_from("embase") || is_from("medline")) add_pmid(first("C5"));
  for (auto accession : split(first("C3"), ",;")) {
    if (take_prefix(accession, "PUBMED ")) add_pmid(accession);
  }
}

void RisSpecialTags::apply_date(Record& record) const {
  // Free text may end a date: "2021///Spring".
  set_if_empty(record.month, after(first("DA"), "///"));
  for (const std::string_view tag : {"DA", "PY", "Y1"}) {
    const auto day = date_parts(first(tag));
    if (day.size() == 3 && day.front() == record.year) fill(record, {"date"}, iso_date(day));
  }
}

std::string RisSpecialTags::tagged_text(const Record& record, const StandardField& field,
                                        const WorkKind& kind) const {
  const auto text = first(field.ris);
  // Scopus has a conference's days in Y2, in words.
  if (field.form == FieldForm::Date) return iso_date(date_parts(text));
  if (field.form == FieldForm::Names) {
    std::string names;
    for (const auto& line : lines_) {
      if (line.name == field.ris) append_piece(names, " and ", join(split(line.text, ","), ", "));
    }
    return names;
  }
  const bool says_nothing = (field.ris == "M3" && (text == kind.genre || is_doi(text))) ||
                            (field.ris == "M1" && text.size() > max_number_bytes) ||
                            (field.ris == "J2" && text == record.venue);
  return std::string(says_nothing ? "" : text);
}

void RisSpecialTags::apply_standard_fields(Record& record, const WorkKind& kind) const {
  for (const StandardField* field : standard_fields(kind)) {
    if (field->ris == "ET" && field->member == nullptr)
      fill(record, *field, std::exchange(record.edition, {}));
    fill(record, *field, std::string(first(field->name)));
    if (!field->ris.empty()) fill(record, *field, tagged_text(record, *field, kind));
  }
}

}  // namespace citedex
