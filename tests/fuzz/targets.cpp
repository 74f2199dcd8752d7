#include "tests/fuzz/targets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>

#include "analysis/latex/latex.h"
#include "analysis/latex/to_latex.h"
#include "analysis/mojibake/mojibake.h"
#include "analysis/names/name_match.h"
#include "analysis/names/person_name.h"
#include "analysis/text/ascii.h"
#include "analysis/text/utf8.h"
#include "corpus/cleaning/clean.h"
#include "corpus/comparison/comparison.h"
#include "corpus/comparison/printed/fields.h"
#include "corpus/readers/bibliography.h"
#include "corpus/readers/bibtex/bibtex.h"
#include "corpus/readers/bibtex/names.h"
#include "corpus/readers/bibtex/parser/syntax.h"
#include "corpus/readers/fields/name_list.h"
#include "corpus/readers/formats.h"
#include "corpus/readers/tables/xlsx.h"
#include "corpus/readers/tagged/ris.h"
#include "corpus/record/error.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "corpus/writers/ris.h"
#include "search/query/parser.h"
#include "tests/support/collector.h"

namespace citedex::testing {
namespace {

using Reader = void (*)(Input&, Sink&);

void require(bool holds, std::string_view promise, std::string_view evidence = {}) {
  if (!holds) throw std::logic_error(fmt::format("it does not hold that {}: {}", promise, evidence));
}

/// As decoding leaves a file: UTF-8 with no NUL.
std::string as_text(std::string_view bytes) {
  std::string text = to_utf8(to_code_points(bytes));
  std::erase(text, '\0');
  return text;
}

void require_utf8(std::string_view text) { require(is_valid_utf8(text), "text stays UTF-8", text); }

void require_utf8(const std::vector<Contributor>& people) {
  for (const Contributor& person : people) {
    for (const auto* text : {&person.name, &person.family, &person.homonym, &person.pid, &person.orcid})
      require_utf8(*text);
  }
}

void require_utf8(const Record& record) {
  for (const auto& field : text_fields) require_utf8(record.*field.member);
  for (const auto& field : contributor_fields) require_utf8(record.*field.member);
  for (const auto& field : list_fields) {
    for (const std::string& item : record.*field.member) require_utf8(item);
  }
  for (const auto& field : named_text_fields) {
    for (const NamedText& item : record.*field.member) {
      require_utf8(item.name);
      require_utf8(item.text);
    }
  }
  for (const Reference& reference : record.references) {
    for (const auto& field : reference_fields) require_utf8(reference.*field.second);
    for (const std::string& identifier : reference.identifiers) require_utf8(identifier);
  }
}

/// Nothing if the reader refuses the file.
std::optional<Collector> read_or_refuse(Reader read, std::string_view text, std::size_t piece) {
  try {
    return read_text(read, text, piece);
  } catch (const Error& refusal) {
    require_utf8(refusal.what());
    return std::nullopt;
  }
}

void require_one_record(Reader read, const std::string& exported) {
  const auto again = read_or_refuse(read, exported, exported.size());
  require(again && again->records.size() == 1 && again->skipped.empty(),
          "an exported record reads as one record", exported);
}

void check_record(Record record) {
  require_utf8(record);
  clean(record);
  require_utf8(record);
  // A reader may skip a record that has no title.
  if (record.title.empty()) return;

  std::string bibtex;
  BibtexKeys keys;
  append_bibtex(bibtex, record, keys);
  require_one_record(read_bibtex, bibtex);
  std::string ris;
  append_ris(ris, record);
  require_one_record(read_ris, ris);
}

void check_reader(Reader read, const std::string& text) {
  const auto whole = read_or_refuse(read, text, text.size());
  const auto in_pieces = read_or_refuse(read, text, 3);
  require(whole.has_value() == in_pieces.has_value() && (!whole || whole->records == in_pieces->records),
          "a file reads the same in pieces");
  if (!whole) return;

  const auto line_ends = std::ranges::count_if(text, [](char c) { return c == '\n' || c == '\r'; });
  for (const auto* remarks : {&whole->skipped, &whole->notices}) {
    for (const Diagnostic& remark : *remarks) {
      require(remark.line <= static_cast<std::size_t>(line_ends) + 1, "a remark names a line of the file");
      require_utf8(to_string(remark));
    }
  }
  for (const Record& record : whole->records) check_record(record);
}

/// A file is edited in place by these offsets.
void check_offsets(const BibtexEntry& entry, std::string_view text) {
  if (!entry.fault.empty()) return;
  const ByteRange range = entry.range;
  require(range.begin < range.end && range.end <= text.size(), "an entry is inside the text");
  require(text[range.begin] == '@' && contains("})", text.substr(range.end - 1, 1)),
          "an entry runs from its @ to its closing brace");
  std::size_t last_end = range.begin;
  for (const BibtexField& field : entry.fields) {
    require(std::ranges::is_sorted(
                std::array{last_end, field.begin, field.value.begin, field.value.end, range.end - 1}),
            "fields follow each other inside their entry", field.name);
    last_end = field.value.end;
  }
}

void check_bibtex(std::string_view bytes) {
  const std::string text = as_text(bytes);
  recognizes_bibtex(text);
  check_reader(read_bibtex, text);
  Input input = input_of("test", text);
  try {
    parse_bibtex(input, [&](const BibtexEntry& entry) { check_offsets(entry, text); });
  } catch (const Error& refusal) {
    require_utf8(refusal.what());
  }
}

/// Each of these formats gets the same text, since they share a scanner.
void check_formats(std::string_view bytes, std::initializer_list<std::string_view> names) {
  const std::string text = as_text(bytes);
  for (const auto name : names) {
    const Format* format = find_format(name);
    format->recognizes(text);
    check_reader(format->read, text);
  }
}

void check_csv(std::string_view bytes) { check_formats(bytes, {"csv", "links"}); }
void check_d2r(std::string_view bytes) { check_formats(bytes, {"d2r"}); }
void check_endnote(std::string_view bytes) { check_formats(bytes, {"endnote"}); }
void check_medline(std::string_view bytes) { check_formats(bytes, {"medline"}); }

void check_turtle(std::string_view bytes) { check_formats(bytes, {"citation-rdf", "rdf"}); }
void check_ris(std::string_view bytes) { check_formats(bytes, {"ris"}); }
void check_xml(std::string_view bytes) { check_formats(bytes, {"dblp-xml", "endnote-xml"}); }

void check_json(std::string_view bytes) {
  check_formats(bytes, {"jsonl", "json", "semantic-scholar", "arxiv", "csl", "openalex", "crossref"});
}

/// A changed zip fails its checksum, so the text also stands for both a sheet and its shared strings.
void check_xlsx(std::string_view bytes) {
  const std::string text = as_text(bytes);
  Collector found;
  try {
    read_workbook({{{"Sheet", text}}, text}, "test", found);
  } catch (const Error& refusal) {
    require_utf8(refusal.what());
  }
  for (const Record& record : found.records) check_record(record);
  read_or_refuse(read_xlsx, bytes, bytes.size());
}

void require_balanced(const std::string& latex) {
  require(latex_group_length("{" + latex + "}") == latex.size() + 2, "written braces balance", latex);
}

void check_latex(std::string_view bytes) {
  const std::string text = as_text(bytes);
  require_utf8(latex_to_text(text));
  require_utf8(verbatim_to_text(text));
  const std::size_t group = latex_group_length(text);
  require(group == 0 || (group <= text.size() && text.front() == '{' && text[group - 1] == '}'),
          "a group runs from brace to brace");

  require_balanced(text_to_verbatim(text));
  const bool is_printable_ascii = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  const bool reads_back = is_printable_ascii && trim(text) == text && !contains(text, "  ");
  for (const LatexUse use : {LatexUse::Prose, LatexUse::Title, LatexUse::Name}) {
    const std::string latex = text_to_latex(text, use);
    require_utf8(latex);
    require_balanced(latex);
    require(!reads_back || latex_to_text(latex) == text, "written LaTeX reads as its text", latex);
  }
  require(!reads_back || verbatim_to_text(text_to_verbatim(text)) == text, "a written path reads back");
}

void check_names(std::string_view bytes) {
  const std::string text = as_text(bytes);
  require_utf8(display_name(parse_name(text)));
  require_utf8(parse_bibtex_names(text).people);
  for (const auto style : {NameListStyle::Free, NameListStyle::Semicolons, NameListStyle::RunTogether})
    require_utf8(parse_name_list(text, style).people);

  // The two lines are a name in an index and a name that someone types.
  const std::size_t line_end = std::min(text.find('\n'), text.size());
  const NameParts name = name_parts(text.substr(0, line_end));
  const NameParts typed = name_parts(text.substr(line_end));
  require(name.size() <= NameParts::max_parts, "a name has a bounded number of parts");
  for (const NamePart& part : name.parts) {
    require(!part.word.empty(), "no part of a name is empty");
    require_utf8(part.word);
  }
  if (const auto apart = with_initials_apart(typed))
    require(apart->size() <= NameParts::max_parts, "a name with its initials apart is bounded too");
  require(name.size() == 0 || name_contains(name, name), "a name finds itself");
  require(name.size() == 0 || name_distance(name, name).likeness == Likeness::Same, "a name is like itself");
  require(name_distance(name, typed).cost >= 0, "no distance is negative");
  name_contains(name, typed);
  may_be_same_person(text.substr(0, line_end), text.substr(line_end));
}

void check_tree(const Query& query, std::size_t text_size) {
  using Kind = Query::Kind;
  require(query.begin <= query.end && query.end <= text_size, "a leaf is inside the query");
  const bool has_words = query.kind == Kind::Word || query.kind == Kind::Prefix || query.kind == Kind::Phrase;
  require(has_words != query.words.empty(), "words, prefixes and phrases alone have words");
  for (const std::string& word : query.words) {
    require(!word.empty(), "no word is empty");
    require_utf8(word);
  }
  require(query.kind != Kind::Not || query.children.size() == 1, "an exclusion has one child");
  require(query.kind != Kind::Either || query.children.size() >= 2, "a choice of spellings has several");
  for (const Query& child : query.children) check_tree(child, text_size);
}

/// A query is taken as it comes from a command line or a URL, which need not be UTF-8.
void check_query(std::string_view bytes) {
  // An en dash and a minus sign start with E2.
  const auto openers =
      std::ranges::count_if(bytes, [](char c) { return c == '(' || c == '-' || c == 'N' || c == '\xE2'; });
  try {
    for (const bool any : {false, true}) {
      const Query query = any ? with_any_word(parse_query(bytes)) : parse_query(bytes);
      check_tree(query, bytes.size());
      if (as_text(bytes) == bytes) require_utf8(to_string(query));
    }
  } catch (const UsageError& refusal) {
    require(bytes.size() > max_query_bytes || static_cast<std::size_t>(openers) > max_query_depth,
            "only a query past a limit is refused", refusal.what());
  }
}

void check_references(std::string_view bytes) {
  const Record work{
      .title = "Tiny Arenas", .authors = {{"Wen Tarn"}, {"Odo Plaum"}}, .venue = "TOY", .year = 2020};
  const IndexFacts facts;
  Description listed(work);
  listed.facts = &facts;
  try {
    for (const auto& entry : parse_bibliography(as_text(bytes), "test").entries) {
      require_utf8(entry.given.text);
      const PrintedFields fields = entry.given.text.empty()
                                       ? PrintedFields{entry.given.record}
                                       : read_fields(PrintedText(entry.given.text), listed);
      const Description given = fields.description();
      if (!has_difference(compare(given, listed))) continue;
      for (std::size_t i = 0; i < aspect_names.size(); ++i)
        require_utf8(given.text_of(static_cast<Aspect>(i)));
    }
  } catch (const Error& refusal) {
    require_utf8(refusal.what());
  }
}

void check_mojibake(std::string_view bytes) {
  const std::string text = as_text(bytes);
  for (const TextKind kind : {TextKind::Name, TextKind::Prose}) {
    const auto repaired = repair_mojibake(text, kind);
    if (!repaired) continue;
    require_utf8(*repaired);
    require(*repaired != text, "a repair changes the text");
    require(!repair_mojibake(*repaired, kind), "repaired text is sound", *repaired);
  }
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  static constexpr auto targets = std::to_array<FuzzTarget>({
      {"bibtex", check_bibtex},
      {"csv", check_csv},
      {"d2r", check_d2r},
      {"endnote", check_endnote},
      {"json", check_json},
      {"latex", check_latex},
      {"medline", check_medline},
      {"turtle", check_turtle},
      {"mojibake", check_mojibake},
      {"names", check_names},
      {"query", check_query},
      {"references", check_references},
      {"ris", check_ris},
      {"xlsx", check_xlsx},
      {"xml", check_xml},
  });
  return targets;
}

}  // namespace citedex::testing
