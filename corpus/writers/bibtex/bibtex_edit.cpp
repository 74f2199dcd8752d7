#include "corpus/writers/bibtex/bibtex_edit.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/latex/latex.h"
#include "analysis/text/join.h"
#include "analysis/text/slices.h"
#include "corpus/input/whole_input.h"
#include "corpus/readers/bibtex/names.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "corpus/writers/bibtex/latex_edit.h"

namespace citedex {
namespace {

constexpr std::size_t year_digits = 4;
constexpr std::string_view spaces = " \t\r\n";

bool is_filled(const BibtexField& field) {
  return std::ranges::any_of(field.pieces, [](const auto& piece) { return !trim(piece.text).empty(); });
}

bool is_in_book(std::string_view type) {
  return is_one_of_words(type, " inproceedings conference incollection ");
}

/// The names under which an entry may hold a field, the usual one first.
std::vector<std::string_view> names_of(std::string_view field, std::string_view type, bool is_biblatex) {
  if (field == "authors") return {"author"};
  if (field == "editors") return {"editor"};
  if (field == "number") return {"number", "issue"};
  if (field != "venue") return {field};
  if (is_in_book(type)) return {"booktitle", "journal", "journaltitle"};
  if (is_biblatex) return {"journaltitle", "journal", "booktitle"};
  return {"journal", "journaltitle", "booktitle"};
}

/// The line break and indent before the field at `begin`, or a space if it shares its line.
std::string_view lead_of(std::string_view text, std::size_t begin) {
  auto start = text.find_last_not_of(" \t", begin - 1);
  if (text[start] != '\n' && text[start] != '\r') return " ";
  if (text.substr(start - 1, 2) == "\r\n") --start;
  return text.substr(start, begin - start);
}

bool is_macro(const BibtexPiece& piece) {
  return piece.is_bare && !piece.text.empty() && !is_digit(piece.text.front());
}

std::string expanded(const BibtexPiece& piece, const BibtexDialect& dialect) {
  const auto found = is_macro(piece) ? dialect.macros.find(lower_ascii(piece.text)) : dialect.macros.end();
  return found == dialect.macros.end() ? piece.text : found->second;
}

std::string expanded(const BibtexField& field, const BibtexDialect& dialect) {
  std::string latex;
  for (const BibtexPiece& piece : field.pieces) {
    // Nested macros can grow without bound. The reader has already rejected any entry that uses such a macro.
    if (latex.size() < max_bibtex_entry_bytes) latex += expanded(piece, dialect);
  }
  return latex;
}

bool has_undefined_macro(const BibtexField& field, const BibtexDialect& dialect) {
  return std::ranges::any_of(field.pieces, [&](const BibtexPiece& piece) {
    return is_macro(piece) && !dialect.macros.contains(lower_ascii(piece.text)) && field.name != "month";
  });
}

/// Removes the word that holds the byte `at`. Returns "" if that would unbalance the braces.
std::string without_word(const std::string& latex, std::size_t at) {
  const std::size_t begin = latex.find_last_of(spaces, at) + 1;
  const std::string rest =
      latex.substr(0, begin) + latex.substr(std::min(latex.find_first_of(spaces, at), latex.size()));
  return latex_group_length('{' + rest + '}') == rest.size() + 2 ? std::string(trim(rest)) : "";
}

std::string text_of(std::string_view field, const Record& work) {
  if (field == "url") return work.urls.empty() ? "" : work.urls.front();
  const auto* const known = std::ranges::find(text_fields, field, &RecordField<std::string>::name);
  return known == text_fields.end() ? "" : work.*known->member;
}

}  // namespace

BibtexDialect dialect_of(std::string_view file) {
  constexpr std::size_t most_macro_bytes = std::size_t{64} << 20;
  BibtexDialect dialect;
  std::size_t bytes = 0;
  Input input = input_of("", file);
  parse_bibtex(input, [&](const BibtexEntry& entry) {
    for (const BibtexField& field : entry.fields) {
      if (entry.type != "string") {
        dialect.is_biblatex |= is_filled(field) && is_one_of_words(field.name, " date journaltitle ");
      } else if (entry.fault.empty() && bytes < most_macro_bytes && !has_undefined_macro(field, dialect)) {
        std::string latex = expanded(field, dialect);
        bytes += latex.size();
        dialect.macros[field.name] = std::move(latex);
      }
    }
  });
  return dialect;
}

BibtexEditor::BibtexEditor(std::string entry, const BibtexDialect& dialect)
    : text_(std::move(entry)), dialect_(&dialect) {
  splice({}, "");
}

std::string BibtexEditor::set(std::string_view field, const Record& work) {
  if (is_locked(field)) return {};
  if (field == "authors" || field == "editors") return set_people(field, work);
  if (field == "title") return set_title(work);
  if (field == "year") {
    if (work.year != 0) set_year(work.year);
    return std::to_string(work.year);
  }
  std::string text = text_of(field, work);
  if (field == "type") {
    const std::size_t at = lower_ascii(text_).find(entry_.type);
    if (entry_.type != work.type && !work.type.empty() && std::ranges::all_of(work.type, is_lower))
      splice({at, at + entry_.type.size()}, work.type);
  } else if (field == "venue") {
    set_venue(work);
  } else {
    put(field, bibtex_value(field, text));
  }
  return text;
}

bool BibtexEditor::is_locked(std::string_view field) const {
  const BibtexField* found = find(field);
  return entry_.fields.empty() || (found != nullptr && has_undefined_macro(*found, *dialect_)) ||
         (field == "year" && is_locked("date")) || (field == "title" && is_locked("subtitle"));
}

void BibtexEditor::replace_identifier(std::string_view wrong, std::string_view right) {
  for (const std::string_view name :
       {"doi", "eprint", "journal", "journaltitle", "volume", "url", "ee", "note", "howpublished"}) {
    std::string latex = latex_of(name);
    if (is_locked(name)) continue;
    // An underscore may be escaped.
    if (!contains(lower_ascii(latex), wrong)) latex = verbatim_to_text(latex);
    const std::size_t at = lower_ascii(latex).find(wrong);
    if (at == npos) continue;
    const bool is_prose = is_one_of_words(name, " note howpublished ") && !contains(latex, "\\url");
    put(name, right.empty() ? without_word(latex, at)
                            : latex.replace(at, wrong.size(), bibtex_value(is_prose ? name : "doi", right)));
  }
}

std::vector<std::string> BibtexEditor::preprint_fields() const {
  std::vector<std::string> names;
  for (const BibtexField& field : entry_.fields) {
    const bool is_of_preprint =
        is_one_of_words(field.name,
                        " howpublished month day url urldate eprint eprinttype eprintclass archiveprefix"
                        " primaryclass pubstate version biburl bibsource timestamp crossref issn ") ||
        (contains_any(lower_ascii(field.name + expanded(field, *dialect_)), {"arxiv", "preprint"}) &&
         !is_one_of_words(field.name,
                          " author title subtitle journal journaltitle booktitle volume number pages doi"
                          " publisher abstract annote annotation comment file groups ids keywords "));
    if (is_of_preprint) names.push_back(field.name);
  }
  return names;
}

void BibtexEditor::drop_day() {
  if (!is_locked("date")) put("date", latex_of("date").substr(0, year_digits));
}

// Finds the first non-empty field of this name, which is the one that the reader uses.
const BibtexField* BibtexEditor::find(std::string_view field) const {
  for (const auto name : names_of(field, entry_.type, dialect_->is_biblatex)) {
    const auto found =
        std::ranges::find_if(entry_.fields, [&](auto& one) { return one.name == name && is_filled(one); });
    if (found != entry_.fields.end()) return &*found;
  }
  return nullptr;
}

std::string BibtexEditor::latex_of(std::string_view field) const {
  const BibtexField* found = find(field);
  return found == nullptr ? "" : expanded(*found, *dialect_);
}

std::string BibtexEditor::set_people(std::string_view field, const Record& work) {
  const bool by_editors = field == "editors" || (find("author") == nullptr && !work.editors.empty() &&
                                                 (find("editor") != nullptr || work.authors.empty()));
  const std::string_view name = by_editors ? "editor" : "author";
  const auto& people = by_editors ? work.editors : byline_of(work);
  if (people.empty() || is_locked(name)) return {};
  // The reader concatenates repeated fields of people, so they become one.
  std::string old = latex_of(name);
  for (std::size_t i = 0; i < entry_.fields.size(); ++i) {
    const BibtexField& repeat = entry_.fields[i];
    if (repeat.name != name || !is_filled(repeat) || &repeat == find(name)) continue;
    append_piece(old, " and ", expanded(repeat, *dialect_));
    remove(entry_.fields[i--]);
  }
  const std::string latex = mend_names(old, people, work);
  put(name, latex);
  const BibtexNames written = parse_bibtex_names(latex);
  return join(written.people, ", ", &Contributor::name) + (written.has_others ? " et al." : "");
}

std::string BibtexEditor::set_title(const Record& work) {
  if (work.title.empty()) return {};
  std::string wanted = bibtex_title(work);
  if (find("subtitle") != nullptr) {
    // A markup element may span the colon, so such a title is not split.
    const auto colon = work.title_markup.empty() ? work.title.find(": ") : npos;
    if (colon != npos) wanted = bibtex_value("title", work.title.substr(0, colon));
    put("subtitle", colon == npos ? ""
                                  : mend_words(latex_of("subtitle"),
                                               bibtex_value("title", work.title.substr(colon + 2))));
  }
  put("title", mend_words(latex_of("title"), wanted));
  return join({latex_to_text(latex_of("title")), latex_to_text(latex_of("subtitle"))}, ": ");
}

void BibtexEditor::set_venue(const Record& work) {
  if (work.venue.empty()) return;
  const BibtexField* old = find("venue");
  if (old != nullptr && (old->name == "booktitle") != is_in_book(work.type) && entry_.type == work.type) {
    splice({old->begin, old->begin + old->name.size()},
           names_of("venue", work.type, dialect_->is_biblatex).front());
  }
  put("venue", mend_words(latex_of("venue"), bibtex_value("journal", work.venue)));
}

void BibtexEditor::set_year(int year) {
  const auto digits = fmt::format("{:04}", year);
  const std::string date(trim(latex_of("date")));
  // The month and day stay, but the end of a range would contradict its new start.
  const bool is_day = date.find('-') == year_digits && !contains(date, "/");
  if (!date.empty()) put("date", digits + (is_day ? date.substr(year_digits) : ""));
  if (find("year") != nullptr) return put("year", digits);
  if (date.empty()) put(dialect_->is_biblatex ? "date" : "year", digits);
}

void BibtexEditor::put(std::string_view field, const std::string& latex) {
  if (const BibtexField* old = find(field)) return latex.empty() ? remove(*old) : rewrite(*old, latex);
  if (latex.empty() || entry_.fields.empty()) return;
  const auto name = names_of(field, entry_.type, dialect_->is_biblatex).front();
  const auto empty = std::ranges::find(entry_.fields, name, &BibtexField::name);
  if (empty != entry_.fields.end()) return rewrite(*empty, latex);
  const BibtexField& last = entry_.fields.back();
  splice({last.value.end, last.value.end},
         fmt::format(",{}{} = {{{}}}", lead_of(text_, last.begin), name, latex));
}

// Replaces the field's value. Leading and trailing pieces that the new value still contains are kept, and so
// are their macros.
void BibtexEditor::rewrite(const BibtexField& field, std::string_view latex) {
  if (expanded(field, *dialect_) == latex) return;
  const auto old = std::string_view(text_).substr(field.value.begin, field.value.end - field.value.begin);
  const bool has_quotes = old.starts_with('"') || old.ends_with('"');
  const auto delimited = [&](std::string_view text) {
    if (text.empty() || (is_number(old) && is_number(text))) return std::string(text);
    return has_quotes && !contains(text, "\"") ? fmt::format("\"{}\"", text) : fmt::format("{{{}}}", text);
  };
  const auto source = [&](const BibtexPiece& piece) {
    return piece.is_bare ? piece.text : delimited(piece.text);
  };
  std::span<const BibtexPiece> pieces = field.pieces;
  std::string head;
  std::string tail;
  for (; pieces.size() > 1 && take_prefix(latex, expanded(pieces.front(), *dialect_));
       pieces = pieces.subspan(1))
    append_piece(head, " # ", source(pieces.front()));
  for (; pieces.size() > 1 && take_suffix(latex, expanded(pieces.back(), *dialect_));
       pieces = pieces.first(pieces.size() - 1))
    tail = join({source(pieces.back()), tail}, " # ");
  splice(field.value, join({head, delimited(latex), tail}, " # "));
}

void BibtexEditor::remove(const BibtexField& field) {
  const std::size_t next = text_.find_first_not_of(spaces, field.value.end);
  const std::size_t previous = text_.find_last_not_of(spaces, field.begin - 1);
  // A comment before the field must keep the line break that ends it.
  const bool follows_comma =
      text_[previous] == ',' && text_.find('%', text_.rfind('\n', previous) + 1) > previous;
  if (text_[next] != ',') return splice({follows_comma ? previous : field.begin, field.value.end}, "");
  splice({follows_comma ? previous + 1 : field.begin, next + 1}, "");
}

void BibtexEditor::splice(ByteRange range, std::string_view text) {
  text_.replace(range.begin, range.end - range.begin, text);
  Input input = input_of("", text_);
  parse_bibtex(input, [&](const BibtexEntry& entry) { entry_ = entry; });
}

}  // namespace citedex
