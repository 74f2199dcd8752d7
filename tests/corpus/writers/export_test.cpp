#include <algorithm>
#include <initializer_list>

#include "analysis/latex/latex.h"
#include "analysis/latex/to_latex.h"
#include "analysis/text/ascii.h"
#include "corpus/cleaning/clean.h"
#include "corpus/cleaning/markup.h"
#include "corpus/cleaning/text.h"
#include "corpus/readers/formats.h"
#include "corpus/writers/common/implied_fields.h"
#include "corpus/writers/export_formats.h"
#include "tests/support/collector.h"
#include "tests/support/property.h"

using namespace citedex;

namespace {

using Records = std::vector<Record>;

std::string exported(std::string_view name, const Records& records) {
  const auto& format = *find_export_format(name);
  std::string out;
  ExportState state;
  format.append_header(out, state);
  for (const auto& record : records) format.append_record(out, record, state);
  format.append_footer(out);
  return out;
}

/// By the reader that `index` would choose.
Records read_back(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const Format* format = recognize_format(text);
  return format == nullptr ? Records{} : testing::read_cleaned(format->read, text).records;
}

template <typename Value>
Value any_of(std::initializer_list<Value> values) {
  return *(values.begin() + *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, values.size())));
}

std::string any_text(std::initializer_list<const char*> texts) { return any_of(texts); }

std::string hostile_text() {
  std::string text;
  for (int pieces = any_of({0, 1, 2, 4, 8}); pieces > 0; --pieces) {
    text += any_text({" ", " ",   "sieve", "GPU",        "A",        " and ", "\\input{x}", "\\",       "{",
                      "}", "$",   "%",     "&",          "#",        "_",     "^^5c",       "~",        "--",
                      "-", "''",  "`",     "\"",         ",",        ";",     "=1+1",       "@misc{a,", "+",
                      "|", "<i>", "</i>",  "\nER  - \n", "\x1b[31m", "\t",    "\u202E",     "Ö",        "í",
                      "ß", "ễ",   "ư",     "α",          "Ω",        "Β",     "≤",          "²",        "–",
                      "—", "“",   "λόγος", "索引",       "😀"});
  }
  return text;
}

std::vector<Contributor> any_people() {
  std::vector<Contributor> people(any_of<std::size_t>({0, 1, 3}));
  for (auto& person : people) {
    person = any_of<Contributor>({{"Odo Plaum"},
                                  {"Ödön van der Plaum Jr."},
                                  {"Ilka Quist Plaum", "Quist Plaum"},
                                  {"Wei Plaum", "", "0002", "p/Plaum2", "0000-0002-1825-0097"},
                                  {"Plaum"},
                                  {"Rūta Plaumė"},
                                  {"Sieves and Sons, Inc.", "Sieves and Sons, Inc."},
                                  {"Toy Sieve Group", "Toy Sieve Group"},
                                  {"Ưng O'Plaum"},
                                  {"=Odo} \\Plaum;{"},
                                  {"王小明"}});
  }
  return people;
}

Record any_record() {
  Record record;
  record.id = any_text({"a", "A", "a-2", "conf/toy/Plaum20", "conf/toy/PlauM20", "two wörds, {}", "=1"});
  record.type =
      any_text({"article", "inproceedings", "book", "proceedings", "manual", "incollection", "inbook",
                "phdthesis", "mastersthesis", "techreport", "unpublished", "booklet", "misc"});
  record.title = hostile_text() + "x";
  for (const auto member : {&Record::venue, &Record::volume, &Record::number, &Record::edition,
                            &Record::series, &Record::address, &Record::abstract, &Record::note}) {
    record.*member = hostile_text();
  }
  const bool is_of_school = record.type.ends_with("thesis") || record.type == "techreport";
  (is_of_school ? record.school : record.publisher) = hostile_text();
  record.authors = any_people();
  record.editors = any_people();
  record.year = any_of({0, 1999, 2024});
  record.month = any_text({"", "March", "Spring"});
  record.pages = any_text({"", "7", "435-447", "12:1-12:30", "1-3, 9-12"});
  record.chapter = any_text({"", "3"});
  record.isbn = any_text({"", "978-3-16-148410-0"});
  record.issn = any_text({"", "1234-5679"});
  record.doi = any_text({"", "10.1000/a_b", "10.1000/(sici)1<2::a>3;2-#", "10.1000/\\input{x}"});
  record.keywords = {hostile_text(), hostile_text()};
  record.urls = {any_text({"", "https://example.org/~a_b?c=1%202&d;e#f"}), any_text({"", "example.org/2"})};
  record.identifiers = {"arxiv:2201.00001", "openalex:W12345", "doi:10.1000/second"};
  record.identifiers.resize(any_of<std::size_t>({0, 1, 3}));
  record.extra = {{"annote", hostile_text()}, {"file", hostile_text()}};
  clean(record);
  return record;
}

/// As JSON, without the fields that the format does not carry.
std::string carried_by(std::string_view format, Records records) {
  for (auto& record : records) {
    record.originals.clear();
    if (format == "ris" || format == "csl") record = with_implied_fields(record);
    if (format == "jsonl" || format == "csl") continue;
    for (const auto& field : contributor_fields) {
      for (auto& person : record.*field.member) person = {person.name, person.family};
    }
    if (format == "ris") {
      // RIS has no way to say that a tag is text.
      record.abstract = without_markup(record.abstract);
      tidy_text(record.abstract);
    }
    if (format == "ris" && (record.year == 0 || record.month == "Spring")) record.month.clear();
    if (format != "bibtex") record.extra.clear();
  }
  return exported("jsonl", records);
}

}  // namespace

TEST_CASE("Every export reads back to the same records, and holds no control character") {
  const std::string format = GENERATE("jsonl", "bibtex", "ris", "csl", "csv");
  testing::require_property(format, [&] {
    const Records records = {any_record(), any_record()};
    const auto text = exported(format, records);
    RC_ASSERT(
        std::ranges::none_of(text, [](char c) { return c != '\n' && static_cast<unsigned char>(c) < ' '; }));
    RC_ASSERT(carried_by(format, read_back(text)) == carried_by(format, records));
  });
}

TEST_CASE("Text becomes LaTeX that only prints it") {
  CHECK(text_to_latex("R&D: 5% of $x_1 #2") == R"(R\&D: 5\% of \$x\_1 \#2)");
  CHECK(text_to_latex("\\input{x}") == R"({\textbackslash}input\{x\})");
  CHECK(text_to_latex("}{") == R"({\textbraceright}{\textbraceleft})");
  CHECK(text_to_latex("Öçíß") == R"({\"{O}}{\c{c}}{\'{\i}}{\ss})");
  CHECK(text_to_latex("α≤ℝ²") == R"({$\alpha$}{$\leq$}R{\textsuperscript{2}})");
  CHECK(text_to_latex("--flag λόγος") == "-{}-flag λόγος");
  CHECK(text_to_latex("Ưng", LatexUse::Name) == R"({\relax Ư}ng)");
  CHECK(latex_to_text(text_to_latex("Β-tree")) == "Β-tree");
}

TEST_CASE("A title keeps the capitals that mean something") {
  CHECK(bibtex_value("title", "A Sieve for GPUs in C") == "A Sieve for {GPUs} in {C}");
  CHECK(bibtex_value("title", "Sieves: A study of Markov chains") == "Sieves: A study of {Markov} chains");
  CHECK(bibtex_value("title", "K-Means on iOS") == "{K}-Means on {iOS}");
}

TEST_CASE("A link is written as it is, but for what TeX would obey") {
  CHECK(bibtex_value("url", "http://example.org/a_b%20#c") == "http://example.org/a_b%20#c");
  CHECK(verbatim_to_text("example.org/a{_}b") == "example.org/a_b");
  CHECK(bibtex_value("doi", "10.1/}\\x^^5c") == "10.1/%7D%5Cx%5E%5E5c");
}

TEST_CASE("A comma before a suffix does not make a person an organisation") {
  CHECK(bibtex_names(std::vector<Contributor>{{"Odo Plaum, Jr.", "Plaum, Jr."}}) == "Plaum, Jr., Odo");
}

TEST_CASE("BibTeX keys are valid and distinct in any case") {
  CHECK(bibtex_key({.id = "Müller 20,{a}"}) == "Muller_20__a_");
  CHECK(bibtex_key({}) == "entry");
  BibtexKeys keys;
  CHECK(keys.claim("a-2") == "a-2");
  CHECK(keys.claim("a") == "a");
  CHECK(keys.claim("A") == "A-3");
  CHECK(keys.claim("a-3") == "a-3-2");
}

TEST_CASE("A BibTeX entry stands alone, with the extras whose names are safe") {
  const Record record{
      .id = "conf/toy/Plaum20",
      .type = "inproceedings",
      .title = "Sieves",
      .authors = {{"Odo Plaum Jr.", "", "0002"}, {"Toy Group", "Toy Group"}},
      .venue = "TOY",
      .month = "May",
      .pages = "1-9",
      .crossref = "conf/toy/2020",
      .extra = {{"others", "true"}, {"Annote", "5%"}, {"a=b", "c"}, {"xdata", "d"}, {"title", "e"}}};
  CHECK(exported("bibtex", {record}) == R"(@inproceedings{DBLP:conf/toy/Plaum20,
  author    = {Plaum, Jr., Odo and {Toy Group} and others},
  title     = {Sieves},
  booktitle = {TOY},
  month     = may,
  pages     = {1--9},
  annote    = {5\%}
}

)");
}

TEST_CASE("No cell is a formula, even of a record that was never cleaned") {
  const auto sheet =
      exported("csv", {{.id = "-1", .type = "@a", .title = "\t=1,\"2\"", .authors = {{"+A"}}}});
  CHECK(sheet.starts_with("\uFEFFid,type,title,authors,editors,year,venue,"));
  CHECK(contains(sheet, "\n'-1,'@a,\"'=1,\"\"2\"\"\",'+A,"));
}
