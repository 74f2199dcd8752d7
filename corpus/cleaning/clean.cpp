#include "corpus/cleaning/clean.h"

#include <unordered_set>
#include <utility>

#include "analysis/names/person_name.h"
#include "analysis/text/sorted.h"
#include "corpus/cleaning/forms.h"
#include "corpus/cleaning/identity.h"
#include "corpus/cleaning/people.h"
#include "corpus/cleaning/text.h"
#include "corpus/cleaning/title.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/submission.h"
#include "corpus/record/types/withdrawal.h"

namespace citedex {
namespace {

constexpr int last_year = 9999;

void note_repair(Record& record, std::string_view name, std::string original) {
  if (!original.empty()) record.originals.push_back({std::string(name), std::move(original)});
}

/// Whether the field is a key. Keys are not repaired, since other records and files refer to them as spelled.
bool is_key(std::string Record::*member) {
  return member == &Record::id || member == &Record::crossref || member == &Record::stream ||
         member == &Record::toc;
}

void clean_text_fields(Record& record) {
  for (const auto& field : text_fields) {
    std::string& text = record.*field.member;
    if (text.empty() || field.member == &Record::title_markup) continue;
    if (is_key(field.member)) {
      tidy_text(text);
    } else if (field.member == &Record::doi) {
      tidy_link(text);
    } else {
      note_repair(record, field.name, repair_text(text, TextKind::Prose));
    }
  }
}

void clean_people(Record& record, std::vector<Contributor>& people, std::string_view role) {
  for (Contributor& person : people) note_repair(record, role, clean_contributor(person));
  std::erase_if(people, [](const Contributor& person) { return person.name.empty(); });
}

/// Cleans each item, then drops the empty and the repeated ones.
template <typename Cleaner>
void clean_list(std::vector<std::string>& items, Cleaner clean_item) {
  for (std::string& item : items) clean_item(item);
  std::erase_if(items, [](const std::string& item) { return item.empty(); });
  if (items.size() < 2) return;
  std::unordered_set<std::string> seen;
  std::erase_if(items, [&](const std::string& item) { return !seen.insert(item).second; });
}

void clean_extra(Record& record) {
  for (NamedText& field : record.extra) {
    tidy_text(field.name);
    if (field.name == "citekey") {
      tidy_text(field.text);
    } else {
      note_repair(record, field.name, repair_text(field.text, TextKind::Prose));
    }
  }
  std::erase_if(record.extra, [](const NamedText& field) {
    return field.text.empty() || field.name == running_number_field || field.name == author_affiliation_field;
  });
}

void clean_reference(Reference& reference) {
  for (const auto& [name, member] : reference_fields) {
    if (!(reference.*member).empty()) repair_text(reference.*member, TextKind::Prose);
  }
  clean_list(reference.identifiers, [&](std::string& text) {
    tidy_link(text);
    auto identifier = parse_identifier(text);
    if (!identifier && reference.text.empty() && reference.title.empty()) reference.text = text;
    text = std::move(identifier).value_or("");
  });
  if (reference.identifiers.empty()) reference.identifiers = identifiers_in(reference.text);
  sort_uniquely(reference.identifiers);
  if (reference.year < 1 || reference.year > last_year) reference.year = 0;
}

}  // namespace

void clean(Record& record) {
  clean_text_fields(record);
  settle_title(record);
  clean_people(record, record.authors, "author");
  clean_people(record, record.editors, "editor");
  clean_list(record.keywords, [&](std::string& keyword) {
    note_repair(record, "keywords", repair_text(keyword, TextKind::Prose));
  });
  clean_list(record.urls, tidy_link);
  clean_list(record.identifiers, tidy_link);
  clean_list(record.other_streams, tidy_link);
  clean_list(record.open_access, tidy_link);
  settle_identity(record);
  clean_extra(record);
  settle_withdrawal(record);

  for (Reference& reference : record.references) clean_reference(reference);
  std::erase(record.references, Reference());

  normalise_pages(record.pages);
  normalise_month(record.month);
  normalise_type(record);
  if (record.year < 1 || record.year > last_year) record.year = 0;
}

void clean(PersonEntry& person) {
  tidy_text(person.pid);
  tidy_text(person.redirect);
  clean_list(person.names, [](std::string& name) {
    Contributor named{.name = std::move(name)};
    clean_contributor(named);
    name = numbered_name(named.name, named.homonym);
  });
  clean_list(person.orcids, clean_orcid);
  clean_list(person.affiliations, [](std::string& text) { repair_text(text, TextKind::Prose); });
  clean_list(person.urls, tidy_link);
}

void clean(StreamEntry& stream) {
  const auto repair = [](std::string& text) { repair_text(text, TextKind::Prose); };
  tidy_text(stream.key);
  repair(stream.abbreviation);
  for (auto* list : {&stream.titles, &stream.former_titles, &stream.issns}) clean_list(*list, repair);
  // dblp lists a former title among the titles too.
  std::erase_if(stream.titles, [&](const std::string& title) {
    return &title != stream.titles.data() && std::ranges::count(stream.former_titles, title) != 0;
  });
}

void clean(Link& link) {
  for (auto* end : {&link.citing, &link.cited}) {
    clean_list(*end, [](std::string& text) {
      tidy_link(text);
      if (!text.empty() && !text.starts_with("id:")) text = parse_identifier(text).value_or("id:" + text);
    });
    sort_uniquely(*end);
  }
}

}  // namespace citedex
