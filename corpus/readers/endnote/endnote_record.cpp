#include "corpus/readers/endnote/endnote_record.h"

#include <algorithm>
#include <array>
#include <utility>
#include "analysis/text/ascii.h"
#include "corpus/readers/common/label_key.h"
#include "corpus/readers/fields/entry.h"
#include "corpus/readers/fields/pubmed_habits.h"
#include "corpus/record/types/record_types.h"
#include "corpus/record/types/standard_fields.h"

namespace citedex {
namespace {

constexpr auto endnote_fields = std::to_array<Label>({
    {"reftype", Role::Type},
    {"citationkey", Role::Key},
    {"title", Role::Text, &Record::title},
    {"authors", Role::Author},
    {"secondaryauthors", Role::Editor},
    {"secondarytitle", Role::Text, &Record::venue},
    {"fulltitle", Role::Text, &Record::venue},
    {"alttitle", Role::Text, &Record::venue},
    {"abbr1", Role::Text, &Record::venue},
    {"tertiarytitle", Role::Text, &Record::series},
    {"year", Role::Year},
    {"pubdates", Role::Date},
    {"volume", Role::Text, &Record::volume},
    {"number", Role::Text, &Record::number},
    {"issue", Role::Text, &Record::number},
    {"pages", Role::Text, &Record::pages},
    {"edition", Role::Text, &Record::edition},
    {"publisher", Role::Text, &Record::publisher},
    {"publocation", Role::Text, &Record::address},
    {"isbn", Role::StandardNumber},
    {"electronicresourcenum", Role::Text, &Record::doi},
    {"abstract", Role::Text, &Record::abstract},
    {"notes", Role::Text, &Record::note},
    {"keywords", Role::Keyword},
    {"keywordline", Role::Keywords},
    {"relatedurls", Role::Urls},
    {"weburls", Role::Urls},
    {"accessionnum", Role::Identifier},
});

/// The fields that only guide the reading of others, or that describe the user's library.
constexpr std::string_view endnote_side_fields =
    " work-type remote-database-name remote-database-provider database source-app rec-number key ";

std::string_view text_under(const std::vector<NamedText>& fields, std::string_view name) {
  const auto found = std::ranges::find(fields, name, &NamedText::name);
  return found == fields.end() ? std::string_view() : trim(found->text);
}

/// EndNote has one set of fields, whose meanings depend on the kind of work.
void settle_by_kind(Record& record, const std::vector<NamedText>& fields) {
  if (record.type == "proceedings" && !record.authors.empty()) record.type = "inproceedings";
  if (record.type == "inproceedings" && record.venue.empty()) std::swap(record.venue, record.series);
  if (record.type == "book" && record.series.empty()) std::swap(record.venue, record.series);
  if (label_key(text_under(fields, "ref-type")) == "editedbook" && record.editors.empty())
    std::swap(record.authors, record.editors);
  // For an article, EndNote's edition field holds the date on which it went online.
  if (usual_type(record.type) == "article") record.edition.clear();
  if (record.type == "thesis") {
    const std::string genre(text_under(fields, "work-type"));
    record.type = thesis_kind(genre);
    fill(record, {"type"}, genre);
  }
  if (record.type.ends_with("thesis") || record.type == "techreport")
    std::swap(record.school, record.publisher);
}

}  // namespace

Record endnote_record(const std::vector<NamedText>& fields, IgnoredLabelReporter& watch) {
  ExportEntry entry;
  for (const auto& [name, text] : fields) {
    const Label* label = find_label(endnote_fields, name);
    if (label == nullptr) {
      if (!is_one_of_words(name, endnote_side_fields)) watch.unread(name, text);
    } else if (label->role == Role::Text) {
      entry.texts.push_back({label, text});
    } else {
      for (const auto item : split(text, "\r\n")) entry.texts.push_back({label, std::string(item)});
    }
  }
  Record record = to_record(std::move(entry), NameListStyle::Semicolons);
  settle_by_kind(record, fields);
  record.pages = with_full_last_page(record.pages);
  record.issn.resize(std::min(record.issn.find(" ("), record.issn.size()));
  const auto accession = text_under(fields, "accession-num");
  if (is_number(accession) && (uses_pmids(text_under(fields, "remote-database-provider")) ||
                               uses_pmids(text_under(fields, "remote-database-name")))) {
    record.identifiers.push_back("pmid:" + std::string(accession));
  }
  return record;
}

}  // namespace citedex
