#include "corpus/writers/ris.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "analysis/latex/rich_text.h"
#include "analysis/text/ascii.h"
#include "corpus/cleaning/text.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/types/standard_fields.h"
#include "corpus/record/types/subtypes.h"
#include "corpus/writers/common/editions.h"
#include "corpus/writers/common/implied_fields.h"
#include "corpus/writers/common/names.h"

namespace citedex {
namespace {

void append_line(std::string& out, std::string_view tag, std::string text) {
  tidy_text(text);
  if (!text.empty()) out.append(tag).append("  - ").append(text).append("\n");
}

void append_spare(std::string& out, std::string_view name, const std::string& text) {
  if (!text.empty()) append_line(out, ris_spare_tag, fmt::format("{}: {}", name, text));
}

/// Formats a date as "2021/05//", keeping the slashes of unknown parts.
std::string ris_date(const std::vector<int>& parts) {
  std::string text = iso_date(parts);
  std::ranges::replace(text, '-', '/');
  return text.append(4 - parts.size(), '/');
}

void append_date(std::string& out, const Record& record) {
  if (record.year == 0) return;
  append_line(out, "PY", fmt::format("{:04}", record.year));
  if (const auto parts = issued_parts(record); parts.size() > 1) {
    append_line(out, "DA", ris_date(parts));
  } else if (!record.month.empty()) {
    append_line(out, "DA", ris_date(parts) + record.month);
  }
}

void append_pages(std::string& out, const std::string& pages) {
  const auto ends = split(pages, "-");
  if (ends.size() != 2 || std::ranges::count(pages, '-') != 1) return append_line(out, "SP", pages);
  append_line(out, "SP", std::string(ends.front()));
  append_line(out, "EP", std::string(ends.back()));
}

/// Writes the page count as SP. The page range stays in `rest`, for the spare tag.
void move_page_count(std::string& out, Record& rest) {
  const StandardField total{"pagetotal"};
  std::string count(value_of(rest, total));
  if (count.empty()) count = rest.pages.substr(rest.pages.starts_with("1-") ? 2 : 0);
  if (!is_number(count)) return;
  append_line(out, "SP", count);
  clear(rest, total);
}

/// Writes the field under its tag. Returns false if the value does not suit the tag.
bool append_tagged(std::string& out, const StandardField& field, const std::string& text) {
  if (field.form == FieldForm::Names) {
    for (const auto& person : people_in(text)) append_line(out, field.ris, family_first(person));
  } else if (field.form == FieldForm::Date) {
    const auto parts = date_parts(text);
    if (parts.empty()) return false;
    append_line(out, field.ris, ris_date(parts));
  } else {
    append_line(out, field.ris, text);
  }
  return true;
}

void append_standard_fields(std::string& out, const Record& rest, const WorkKind& kind) {
  std::vector<std::string_view> taken = {""};
  for (const StandardField* field : standard_fields(kind)) {
    const std::string text(value_of(rest, *field));
    // The PMID is among the identifiers.
    if (text.empty() || field->name == "pmid") continue;
    if (std::ranges::count(taken, field->ris) == 0 && append_tagged(out, *field, text)) {
      taken.push_back(field->ris);
    } else {
      append_spare(out, field->name, text);
    }
  }
  if (std::ranges::count(taken, "M3") == 0) append_line(out, "M3", std::string(kind.genre));
}

void append_links(std::string& out, const Record& record) {
  for (const auto& url : record.urls) {
    if (is_own_address(record, url)) append_line(out, "UR", url);
  }
  for (const auto& url : record.urls) {
    if (!is_own_address(record, url)) append_spare(out, "url", url);
  }
  // Zotero would take AN for a place in an archive, which styles print.
  for (const auto& identifier : identifiers_of(record)) {
    if (identifier != "doi:" + record.doi) append_spare(out, "identifier", identifier);
  }
}

}  // namespace

void append_ris(std::string& out, const Record& record) {
  const WorkKind& kind = kind_of(record);
  Record rest = with_implied_fields(record);
  append_line(out, "TY", std::string(kind.ris));
  append_line(out, "ID", record.id);
  append_line(out, "TI",
              record.title_markup.empty() ? record.title : to_tagged_text(parse_markup(record.title_markup)));
  for (const auto& person : record.authors) append_line(out, "AU", family_first(person));
  for (const auto& person : record.editors) append_line(out, "ED", family_first(person));
  if (record.type == "inproceedings") append_line(out, "C3", record.venue);
  append_date(out, record);
  if (ris_counts_pages(kind.ris)) {
    move_page_count(out, rest);
  } else {
    append_pages(out, std::exchange(rest.pages, {}));
  }
  if (!ris_numbers_in_sn(kind.ris)) {
    append_line(out, "SN", std::exchange(rest.isbn, {}));
    append_line(out, "SN", std::exchange(rest.issn, {}));
  }
  append_standard_fields(out, rest, kind);
  for (const auto& keyword : record.keywords) append_line(out, "KW", keyword);
  append_links(out, rest);
  out += "ER  - \n\n";
}

}  // namespace citedex
