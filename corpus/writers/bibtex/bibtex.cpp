#include "corpus/writers/bibtex/bibtex.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_set>
#include <utility>

#include "analysis/latex/harmless_formula.h"
#include "analysis/latex/latex.h"
#include "analysis/latex/rich_latex.h"
#include "analysis/latex/to_latex.h"
#include "analysis/names/scripts.h"
#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "analysis/text/join.h"
#include "analysis/text/utf8.h"
#include "analysis/words/folding.h"
#include "analysis/words/stop_words.h"
#include "analysis/words/tokens.h"
#include "corpus/cleaning/text.h"
#include "corpus/readers/bibtex/fields.h"
#include "corpus/readers/bibtex/record.h"
#include "corpus/record/identifiers.h"
#include "corpus/record/months.h"
#include "corpus/record/types/standard_fields.h"
#include "corpus/record/types/subtypes.h"
#include "corpus/record/types/withdrawal.h"
#include "corpus/writers/common/editions.h"
#include "corpus/writers/common/names.h"

namespace citedex {
namespace {

constexpr std::size_t max_key_bytes = 200;
constexpr std::size_t max_field_name_bytes = 64;

constexpr auto plain_fields = std::to_array<RecordField<std::string>>({
    {"volume", &Record::volume},
    {"number", &Record::number},
    {"pages", &Record::pages},
    {"chapter", &Record::chapter},
    {"edition", &Record::edition},
    {"series", &Record::series},
    {"publisher", &Record::publisher},
    {"address", &Record::address},
    {"isbn", &Record::isbn},
    {"issn", &Record::issn},
    {"doi", &Record::doi},
});

/// Fields that name other entries, steer biblatex, or would be read back as a part of the record.
constexpr auto reserved_fields = std::to_array<std::string_view>(
    {"crossref", "xref", "xdata", "related", "entryset", "ids", "execute", "options", "relatedoptions",
     "citedex-id", "citedex-identifiers", "citedex-urls", "subtitle", "others"});

bool is_key_character(char c) { return is_alnum(c) || contains("-_:/.+", {&c, 1}); }

bool is_safe_field_name(std::string_view name) {
  return !name.empty() && name.size() <= max_field_name_bytes && is_alpha(name.front()) &&
         std::ranges::all_of(name, [](char c) { return is_alnum(c) || c == '-' || c == '_'; }) &&
         std::ranges::count(reserved_fields, name) == 0 && !is_bibtex_list(name);
}

/// Elements of dblp.xml that mean nothing to a bibliography.
bool is_private_to_dblp(const Record& record, std::string_view name) {
  return (is_one_of_words(name, " cdrom publnr rel stream ") || name.starts_with("note-")) &&
         !dblp_key(record).empty();
}

std::string replace_all(std::string_view text, char old, std::string_view replacement) {
  std::string result;
  for (const char& c : text) result += c == old ? replacement : std::string_view(&c, 1);
  return result;
}

/// Styles pass a link to \url unchanged, so characters that TeX would interpret are percent-encoded.
std::string escape_link(std::string_view link) {
  std::string escaped;
  for (const char c : link) {
    escaped += contains("\\{}^ ", {&c, 1}) ? fmt::format("%{:02X}", c) : std::string(1, c);
  }
  return escaped;
}

/// No style prints a path, and reference managers take its backslashes as they stand.
bool is_plain_path(std::string_view field, std::string_view text) {
  return is_one_of_words(field, " file pdf local-url ") && !contains_any(text, {"{", "}", "^^"}) &&
         !text.ends_with('\\') && verbatim_to_text(text) == text;
}

std::string name_part(std::string text, bool is_whole = false) {
  tidy_text(text);
  const auto latex = text_to_latex(text, LatexUse::Name);
  return is_whole || contains(" " + lower_ascii(text) + " ", " and ") ? "{" + latex + "}" : latex;
}

std::string bibtex_name(const Contributor& person) {
  const auto name = name_parts_of(person);
  if (name.given.empty()) return name_part(person.name, person.name.find_first_of(" ,") != std::string::npos);
  const auto suffix = name.suffix.empty() ? "" : name_part(name.suffix) + ", ";
  return name_part(name.family) + ", " + suffix + name_part(name.given);
}

/// Writes the fields of one entry. If two have the same name, only the first is written.
class EntryWriter {
 public:
  explicit EntryWriter(std::string& out) : out_(out) {}

  void add_bare(std::string_view name, std::string_view value) {
    if (names_.emplace(name).second) out_ += fmt::format(",\n  {:<9} = {}", name, value);
  }
  void add_latex(std::string_view name, const std::string& latex) {
    if (!latex.empty()) add_bare(name, "{" + latex + "}");
  }
  void add(std::string_view name, std::string_view text) {
    if (!text.empty()) add_latex(name, bibtex_value(name, text));
  }

 private:
  std::string& out_;
  std::unordered_set<std::string> names_;
};

std::string_view venue_field(const Record& record) {
  if (record.type == "inproceedings" || record.type == "incollection") return "booktitle";
  const bool is_of_book = record.type == "inbook" || record.type == "book" || record.type == "proceedings";
  return is_of_book && !has_extra(record, "booktitle") ? "booktitle" : "journal";
}

void add_date(EntryWriter& entry, const Record& record) {
  if (record.year != 0) entry.add("year", fmt::format("{:04}", record.year));
  // Styles translate and abbreviate a month that is given by its macro.
  if (month_number(record.month) != 0) entry.add_bare("month", lower_ascii(record.month.substr(0, 3)));
  entry.add("month", record.month);
}

void add_keywords(EntryWriter& entry, const Record& record) {
  const bool has_comma =
      std::ranges::any_of(record.keywords, [](const auto& text) { return contains(text, ","); });
  const std::string latex = join(record.keywords, has_comma ? "; " : ", ", [](const std::string& keyword) {
    return replace_all(bibtex_value("keywords", keyword), ';', "{;}");
  });
  entry.add_latex("keywords", has_comma && record.keywords.size() == 1 ? latex + ";" : latex);
}

void add_links(EntryWriter& entry, const Record& record, std::string_view key) {
  std::string urls;
  auto links = dblp_key(record).empty() ? record.urls : editions_of(record);
  if (!dblp_key(record).empty()) std::erase_if(links, is_catalogue_link);
  for (const auto& url : links) {
    if (&url == links.data()) {
      entry.add("url", url);
    } else if (parse_identifier(url) != "doi:" + record.doi) {
      urls.append(escape_link(url)).append(" ");
    }
  }
  entry.add("citedex-urls", urls);

  constexpr std::string_view arxiv = "arxiv:";
  bool has_eprint = has_extra(record, "eprint") || has_extra(record, "eprinttype");
  std::string identifiers;
  for (const auto& identifier : identifiers_of(record)) {
    const bool is_in_key = identifier.starts_with("dblp:") && key == "DBLP" + identifier.substr(4);
    if (is_in_key || identifier == "doi:" + record.doi) continue;
    if (identifier.starts_with(arxiv) && !std::exchange(has_eprint, true)) {
      entry.add("eprint", identifier.substr(arxiv.size()));
      entry.add("archiveprefix", "arXiv");
    } else {
      identifiers.append(escape_link(identifier)).append(" ");
    }
  }
  entry.add("citedex-identifiers", identifiers);
}

/// Defines \url for a document that loads neither url nor hyperref.
constexpr std::string_view url_fallback = R"(\providecommand{\url}[1]{\texttt{\detokenize{#1}}} )";

/// A remark with its link in \url, unless the link has a character that would break the fallback.
std::string remark_to_latex(std::string_view text) {
  const auto link = link_in(text);
  if (link.empty() || !is_ascii(link) || link.find_first_of("%#\\{}^$") != std::string_view::npos ||
      std::ranges::any_of(link, [](char c) { return c < ' '; }))
    return bibtex_value("note", text);
  const auto before = text.substr(0, text.find(link));
  const auto rest = text.substr(before.size() + link.size());
  return fmt::format("{}{}\\url{{{}}}{}{}", bibtex_value("note", before), before.ends_with(' ') ? " " : "",
                     link, rest.starts_with(' ') ? " " : "", bibtex_value("note", rest));
}

/// Without this `type`, styles would call a thesis of no known degree a PhD thesis.
std::string plain_thesis_type(const Record& record) {
  return kind_of(record).name == "thesis" ? "Thesis" : "";
}

void add_extras(EntryWriter& entry, const Record& record) {
  const auto& standard = standard_fields(kind_of(record));
  for (const auto& field : record.extra) {
    const auto name = lower_ascii(field.name);
    if (!is_safe_field_name(name) || is_private_to_dblp(record, name)) continue;
    // Skip a `date` that contradicts the year and month, since biber would prefer it. They may come from
    // different merged entries.
    const auto day = name == "date" ? date_parts(field.text) : std::vector<int>();
    if (day.size() == 3 && record.year != 0 && day != issued_parts(record)) continue;
    const auto row = std::ranges::find(standard, name, &StandardField::name);
    if (row != standard.end() && (*row)->form == FieldForm::Names) {
      entry.add_latex(name, bibtex_names(people_in(field.text)));
    } else if (name == "howpublished") {
      entry.add_latex(name, remark_to_latex(field.text));
    } else {
      entry.add(name, field.text);
    }
  }
}

std::string id_as_key(const Record& record) {
  const bool is_dblp = !record.id.empty() && dblp_key(record) == record.id;
  return is_dblp ? "DBLP:" + record.id : record.id;
}

}  // namespace

std::string bibtex_key(const Record& record) {
  std::string key;
  for (const char32_t c : to_code_points(id_as_key(record))) {
    const auto letters = c < 0x80 ? std::string(1, static_cast<char>(c)) : fold_character(c).text;
    key += std::ranges::all_of(letters, is_key_character) ? letters : "_";
  }
  return std::ranges::any_of(key, is_alnum) ? key.substr(0, max_key_bytes) : "entry";
}

std::string author_year_key(const Record& record) {
  const auto letters = [](const std::string& text) {
    std::string latin = lower_ascii(romanized(text));
    std::erase_if(latin, std::not_fn(is_alnum));
    return latin;
  };
  const auto& people = byline_of(record);
  const std::string name = people.empty() ? "" : letters(folded(name_parts_of(people.front()).family));
  const auto first_word = [](const std::string& title) {
    for (const auto& word : words_of(title)) {
      if (word.size() > 1 && !is_stop_word(word) && is_ascii(word)) return std::string(word);
    }
    return std::string();
  };
  std::string word = first_word(record.title);
  if (word.empty()) word = first_word(romanized(record.title));
  const std::string key = name + (record.year == 0 ? "" : std::to_string(record.year)) + letters(word);
  return (std::ranges::any_of(key, is_alpha) ? key : "entry" + key).substr(0, max_key_bytes);
}

Record for_citing(Record record) {
  std::vector<std::string> links = editions_of(record);
  std::erase_if(links, is_catalogue_link);
  links.resize(record.doi.empty() ? std::min<std::size_t>(links.size(), 1) : 0);
  record.urls = std::move(links);
  std::erase_if(record.identifiers, [](const std::string& one) { return !one.starts_with("arxiv:"); });
  record.identifiers.resize(std::min<std::size_t>(record.identifiers.size(), 1));
  fill(record, {"type"}, plain_thesis_type(record));
  std::erase_if(record.extra, [](const NamedText& field) {
    return !is_one_of_words(field.name, " others howpublished institution type ");
  });
  record.id.clear();
  record.abstract.clear();
  record.keywords.clear();
  return record;
}

std::string BibtexKeys::claim(const std::string& key) {
  auto& uses = uses_[hash_text(lower_ascii(key))];
  if (uses++ == 0) return key;
  for (;; ++uses) {
    auto numbered = fmt::format("{}-{}", key, uses);
    if (uses_.try_emplace(hash_text(lower_ascii(numbered)), 1).second) return numbered;
  }
}

std::string bibtex_value(std::string_view field, std::string_view text) {
  std::string tidy(text);
  tidy_text(tidy);
  if (field == "doi" || field == "url") return escape_link(tidy);
  if (is_plain_path(field, tidy)) return tidy;
  if (is_bibtex_verbatim(field)) return text_to_verbatim(tidy);
  const auto latex = text_to_latex(tidy, field == "title" ? LatexUse::Title : LatexUse::Prose);
  return field == "pages" ? replace_all(latex, '-', "--") : latex;
}

std::string bibtex_title(const Record& record) {
  if (record.title_markup.empty()) return bibtex_value("title", record.title);
  return title_to_latex(parse_markup(record.title_markup));
}

std::string bibtex_names(std::span<const Contributor> people) { return join(people, " and ", bibtex_name); }

void append_bibtex_entry(std::string& out, const Record& record, std::string_view key,
                         std::span<const NamedText> more) {
  const bool has_type = !record.type.empty() && std::ranges::all_of(record.type, is_lower);
  const std::string title = bibtex_title(record);
  const std::string note = remark_to_latex(note_with_withdrawal(record));
  std::string fallbacks = font_fallbacks(title);
  if (contains(note + remark_to_latex(value_of(record, {"howpublished"})), "\\url{"))
    fallbacks += url_fallback;
  if (!fallbacks.empty()) out += "@preamble{{" + fallbacks + "}}\n";
  out += fmt::format("@{}{{{}", has_type ? record.type : "misc", key);
  EntryWriter entry(out);
  const bool has_others = !record.authors.empty() && has_extra(record, "others");
  entry.add_latex("author", bibtex_names(record.authors) + (has_others ? " and others" : ""));
  entry.add_latex("editor", bibtex_names(record.editors));
  entry.add_latex("title", title);
  entry.add(venue_field(record), record.venue);
  const bool is_of_school = record.type.ends_with("thesis") || has_extra(record, "institution");
  entry.add(is_of_school ? "school" : "institution", record.school);
  add_date(entry, record);
  for (const auto& field : plain_fields) entry.add(field.name, record.*field.member);
  entry.add_latex("note", note);
  entry.add("abstract", record.abstract);
  add_keywords(entry, record);
  add_links(entry, record, key);
  for (const auto& field : more) entry.add(field.name, field.text);
  add_extras(entry, record);
  entry.add("type", plain_thesis_type(record));
  out += "\n}\n\n";
}

void append_bibtex(std::string& out, const Record& record, BibtexKeys& keys) {
  const auto key = keys.claim(bibtex_key(record));
  const NamedText id{"citedex-id", key == id_as_key(record) ? "" : id_as_key(record)};
  append_bibtex_entry(out, record, key, {&id, 1});
}

}  // namespace citedex
