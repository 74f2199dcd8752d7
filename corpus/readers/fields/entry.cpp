#include "corpus/readers/fields/entry.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/cleaning/markup.h"
#include "corpus/readers/common/filling.h"
#include "corpus/readers/common/label_key.h"
#include "corpus/readers/fields/dates.h"
#include "corpus/readers/fields/reference_list.h"
#include "corpus/readers/fields/work_types.h"
#include "corpus/readers/fields/wos_references.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/limits.h"
#include "corpus/record/submission.h"

namespace citedex {
namespace {

std::string_view without_zero_fraction(std::string_view text) {
  const auto whole = text.substr(0, text.find_first_of(".,"));
  const auto fraction = text.substr(std::min(whole.size() + 1, text.size()));
  return is_number(whole) && (fraction == "0" || fraction == "00") ? whole : text;
}

/// A short number is a row number within one file. A long one is a database's key.
bool is_running_number(std::string_view text) {
  constexpr std::size_t max_digits = 5;
  return is_number(text) && text.size() <= max_digits;
}

bool is_issn(std::string_view text) {
  constexpr int issn_digits = 8;
  const auto first = text.substr(0, text.find_first_of(" ,;("));
  return std::ranges::count_if(first, is_alnum) == issn_digits;
}

class RecordBuilder {
 public:
  explicit RecordBuilder(NameListStyle names) : names_(names) {}

  void add(const Label& label, std::string_view text) {
    switch (label.role) {
      case Role::Text:
        return set_if_empty(record_.*label.member, text);
      case Role::Number:
        return set_if_empty(record_.*label.member, without_zero_fraction(text));
      case Role::Key:
        // OpenAlex's table has bare ids under "Work ID". Under any other heading, "W1" is just a key.
        if (label.key == "workid") add_identifier("openalex:" + std::string(text));
        return add_key(without_zero_fraction(text));
      case Role::Type:
        return set_if_empty(record_.type, bibtex_type_of(text));
      case Role::Author:
        return add_line_of_people(record_.authors, text);
      case Role::Editor:
        return add_line_of_people(record_.editors, text);
      case Role::Authors:
        return add_people(record_.authors, text);
      case Role::Editors:
        return add_people(record_.editors, text);
      case Role::Year:
      case Role::Date:
        return add_date(text, label.role);
      case Role::LastPage:
        return set_if_empty(last_page_, without_zero_fraction(text));
      case Role::StandardNumber:
        return add_standard_numbers(text);
      case Role::Keyword:
        record_.keywords.emplace_back(text);
        return;
      case Role::Keywords:
        return append(record_.keywords, split(text, contains_any(text, {";", "|"}) ? ";|\n" : ",\n"));
      case Role::Urls:
        return add_urls(text);
      case Role::Identifier:
        return add_identifier(text);
      case Role::Pmid:
        return add_identifier(is_digit(text.front()) ? "pmid:" + std::string(without_zero_fraction(text))
                                                     : text);
      case Role::Retracted:
        record_.withdrawn = is_one_of_words(label_key(text), " true yes 1 retracted isretracted ");
        return;
      case Role::CitedIdentifiers:
        for (const auto cited : split(text, "|;, \n"))
          add_item(record_.references, {.identifiers = {std::string(cited)}});
        return;
      case Role::References:
        return add_references(parse_reference_list(text));
      case Role::WosReferences:
        return add_references(parse_wos_references(text));
    }
  }

  Record finish() && {
    auto& pages = record_.pages;
    // RefWorks puts a single page, or an article number, in the last-page field.
    if (pages.empty()) pages = std::exchange(last_page_, {});
    if (!last_page_.empty() && !contains(pages, "-")) pages += "-" + last_page_;
    if (record_.year == 0 && !unread_year_.empty()) record_.extra.push_back({"year", unread_year_});
    take_title_markup(record_);
    record_.abstract = without_markup(std::move(record_.abstract));
    return std::move(record_);
  }

 private:
  static void append(std::vector<std::string>& list, const std::vector<std::string_view>& items) {
    list.insert(list.end(), items.begin(), items.end());
  }

  void add_identifier(std::string_view text) {
    if (auto identifier = parse_identifier(text)) add_item(record_.identifiers, std::move(*identifier));
  }

  /// A key that is a URL may be a database's identifier, as in OpenAlex.
  void add_key(std::string_view text) {
    if (const auto identifier = contains(text, "://") ? parse_identifier(text) : std::nullopt) {
      add_item(record_.identifiers, *identifier);
      if (identifier->starts_with("openalex:")) return set_if_empty(record_.id, after(*identifier, ":"));
    }
    if (!is_running_number(text)) return set_if_empty(record_.id, text);
    record_.extra.push_back({std::string(running_number_field), std::string(text)});
  }

  void add_people(std::vector<Contributor>& people, std::string_view text) {
    if (people.empty()) add_names(people, parse_name_list(text, names_));
  }

  /// A tag is meant for one person, but some programs put the whole byline after it.
  void add_line_of_people(std::vector<Contributor>& people, std::string_view text) {
    if (text.ends_with(',')) return add_item(people, parse_contributor(text));
    const auto is_full = [](const Contributor& person) { return contains_any(person.name, {" ", ","}); };
    const bool has_many_commas = std::ranges::count_if(split(text, ","), std::not_fn(is_name_suffix)) > 2;
    if (has_many_commas || contains(text, ";")) {
      auto list =
          parse_name_list(text, contains(text, ";") ? NameListStyle::Semicolons : NameListStyle::Free);
      if (contains(text, "; ") || (list.people.size() > 1 && std::ranges::all_of(list.people, is_full)))
        return add_names(people, std::move(list));
    }
    add_item(people, parse_contributor(text));
  }

  void add_names(std::vector<Contributor>& people, NameList list) {
    for (Contributor& person : list.people) add_item(people, std::move(person));
    if (list.has_others && &people == &record_.authors) record_.extra.push_back({"others", "true"});
  }

  void add_references(std::vector<Reference> references) {
    for (Reference& reference : references) add_item(record_.references, std::move(reference));
  }

  void add_date(std::string_view text, Role role) {
    const auto date = parse_date(text);
    if (role == Role::Year && date.year == 0) set_if_empty(unread_year_, text);
    if (record_.year == 0) record_.year = date.year;
    // Ignore the month of a date in another year, such as the date of going online.
    if (date.month != 0 && (date.year == 0 || date.year == record_.year))
      set_if_empty(record_.month, std::to_string(date.month));
  }

  /// Scopus writes "00948373 (ISSN); 978-145032 (ISBN)".
  void add_standard_numbers(std::string_view text) {
    if (!contains(text, "(IS")) return set_if_empty(is_issn(text) ? record_.issn : record_.isbn, text);
    for (const auto number : split(text, ";"))
      set_if_empty(contains(number, "(ISSN") ? record_.issn : record_.isbn,
                   trim(number.substr(0, number.find('('))));
  }

  /// A semicolon or a space is part of a URL, unless the two come together or another URL follows.
  void add_urls(std::string_view text) {
    bool is_open = false;
    for (auto word : split(text, " \r\n")) {
      const bool is_last = take_suffix(word, ";");
      if (is_open && !word.starts_with("http")) {
        record_.urls.back().append(" ").append(word);
      } else {
        record_.urls.emplace_back(word);
      }
      is_open = !is_last;
    }
  }

  NameListStyle names_;
  Record record_;
  std::string last_page_;
  std::string unread_year_;
};

}  // namespace

const Label* find_label(std::span<const Label> labels, std::string_view name) {
  const auto key = label_key(name);
  const auto found = std::ranges::find(labels, key, &Label::key);
  return found == labels.end() ? nullptr : &*found;
}

Record to_record(ExportEntry entry, NameListStyle names) {
  std::ranges::stable_sort(entry.texts, std::less{}, &LabelledText::label);
  RecordBuilder builder(names);
  for (const auto& item : entry.texts) {
    if (const auto text = trim(item.text); !text.empty()) builder.add(*item.label, text);
  }
  return std::move(builder).finish();
}

void deliver(Record record, const std::string& file, std::size_t line, Sink& sink) {
  if (record.title.empty() && record.doi.empty() && record.identifiers.empty() &&
      (record.id.empty() || record.type.empty())) {
    return sink.skip({file, line, record.id, "the record has neither a title nor an identifier"});
  }
  for (const auto& field : record.extra) {
    if (field.name == "year" && std::ranges::any_of(field.text, is_digit))
      sink.notice({file, line, record.id, "'" + field.text + "' gives no year; write it with four digits"});
  }
  sink.add_record(std::move(record), line);
}

}  // namespace citedex
