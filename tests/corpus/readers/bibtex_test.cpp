#include "corpus/readers/bibtex/bibtex.h"

#include "corpus/readers/bibtex/parser/syntax.h"
#include "tests/support/collector.h"
#include "tests/support/property.h"
#include "tests/support/texts.h"

using namespace citedex;
using testing::Texts;

namespace {

testing::Collector read_bib(std::string_view text) { return testing::read_text(read_bibtex, text); }

Record read_one(std::string_view text) { return only_record(read_bib(text)); }

Texts ids(const testing::Collector& found) { return testing::texts_of(found.records, &Record::id); }

/// "name|family" for each author.
Texts authors(const std::string& latex) {
  return testing::texts_of(read_one("@misc{a, author={" + latex + "}}").authors,
                           [](const Contributor& person) { return person.name + "|" + person.family; });
}

}  // namespace

TEST_CASE("BibTeX is recognised after comments, and not inside a web page") {
  CHECK(recognizes_bibtex("Exported today\r\n\r\n  @Article {a,"));
  CHECK(recognizes_bibtex("% a licence\n%that fills the he"));
  CHECK_FALSE(recognizes_bibtex("<html><pre>\n@article{a, title={A}}"));
  CHECK_FALSE(recognizes_bibtex("@prefix dc: <http://purl.org/dc/terms/> ."));
  CHECK_FALSE(recognizes_bibtex("%0 Journal Article\n%A Odo Plaum"));
  CHECK_FALSE(recognizes_bibtex(""));
}

TEST_CASE("BibTeX strings are expanded and joined") {
  const auto found = read_bib(R"(@String{Toy = "Tiny@TOY"} @string(long = toy # { Meeting})
    @InProceedings(a, Title = "First " # "{"}Sieve", BookTitle = LONG, month = oct, year = 2020, publisher = quill,))");
  const auto& record = found.records.at(0);
  CHECK(record.title == "First \"Sieve");
  CHECK(record.venue == "Tiny@TOY Meeting");
  CHECK(record.month == "October");
  CHECK(record.year == 2020);
  CHECK(record.publisher == "quill");
  CHECK_THAT(found.notices.at(0).message, ContainsSubstring("'quill'"));
}

TEST_CASE("BibTeX pasted with no-break spaces loses no field") {
  const auto record = read_one(
      "@article{a,\n\u00A0\u00A0author = {Odo Plaum\u00A0and\u00A0Wen Tarn},\n"
      "\u00A0 title\u00A0=\u00A0{Sieves},\n year = 2020\u00A0\n}");
  CHECK(testing::texts_of(record.authors, &Contributor::name) == Texts{"Odo Plaum", "Wen Tarn"});
  CHECK(record.title == "Sieves");
  CHECK(record.year == 2020);
  CHECK(authors("Plaum,\u00A0Jr.,\u00A0Odo") == authors("Plaum, Jr., Odo"));
}

TEST_CASE("BibTeX comments and prose hold no records") {
  const auto found = read_bib(R"(Write to odo@example.org (or @odo (at home)).
    @preamble{"\def\x{y}"}
    % @article{no, title={No}}
    @comment{ @article{no, title={No}} }
    @comment no braces
    @article{a, % why
      % title = {Old},
      title = {100% New}, year = 2020 % when
    }@article{b, title={B}}
    @comment{never closed
    @article{c, title={C}})");
  CHECK(ids(found) == Texts{"a", "b", "c"});
  CHECK(found.records[0].title == "100% New");
  CHECK(found.records[0].year == 2020);
  CHECK(found.skipped.empty());
}

TEST_CASE("the words that a @preamble defines are expanded") {
  const auto found =
      read_bib(R"(@preamble{"\newcommand{\sys}{\textsc{Reedlock}\xspace} \def \tj {Toy Journal}"
      # "\newcommand{\noopsort}[1]{} \def\TeX{T\kern-.1em EX}"}
    @article{a, title={\noopsort{b}The \sys{} way to \TeX}, journal={\tj}})");
  CHECK(found.records.at(0).title == "The Reedlock way to TeX");
  CHECK(found.records.at(0).venue == "Toy Journal");
}

TEST_CASE("slips in a BibTeX entry lose nothing") {
  CHECK(read_one("@article{title={A}}").title == "A");
  CHECK(read_one("@article{, title={A}}").id.empty());
  CHECK(read_one("@article{a\n title={A}\n year=2020 volume=3}").volume == "3");
  CHECK(read_one("@article{a title={A}}").id == "a");
  CHECK(read_one("@article{Odo Plaum 2020, journal = Toy Journal,, year=}").venue == "Toy Journal");
  CHECK(read_one("@article{a, Funding Text-1={F}}").extra == std::vector<NamedText>{{"funding text-1", "F"}});
  CHECK(read_one(R"(@article{a, title="M\"uller"})").title == "Müller");
  CHECK(read_one(R"(@article{a, title={Open \{ only}})").title == "Open { only");
  CHECK(read_one(R"(@article{a, file={C:\papers\}, title={A}})").title == "A");
  CHECK(read_one("@article{a, annote={See\n@book{b, title={B}}}}").id == "a");
}

TEST_CASE("repeated BibTeX keys and fields") {
  const auto found =
      read_bib("@misc{a, title={}, title={A}, title={B}, keywords={x, y}, keywords={z}} @misc{a, title={C}}");
  CHECK(ids(found) == Texts{"a", "a"});
  CHECK(found.records[0].title == "A");
  CHECK(found.records[0].keywords == Texts{"x", "y", "z"});
  CHECK_THAT(found.notices.at(0).message, ContainsSubstring("'title' is repeated"));
  CHECK(authors("Wen Tarn and Wen Tarn}, author={Odo Plaum}, author={Plaum, Odo") ==
        Texts{"Wen Tarn|", "Wen Tarn|", "Odo Plaum|"});
}

TEST_CASE("a broken BibTeX entry is reported where it starts, and the next is read") {
  const std::string broken = GENERATE("@misc{x, title={Open, year=2001", "@misc{x, title={A {B}, year=2001}",
                                      "@misc{x, title=\"Open}", "@misc{x, title={A},", "@misc{x, title {A}}",
                                      "@misc x,\ntitle={A}}", "@misc{x}");
  const std::string newline = GENERATE("\n", "\r\n", "\r");
  CAPTURE(broken);
  const auto found =
      read_bib("@misc{a, title={A}}" + newline + newline + broken + newline + "@misc(b, title={B})");
  CHECK(ids(found) == Texts{"a", "b"});
  REQUIRE(found.skipped.size() == 1);
  CHECK(found.skipped[0].line == 3);
}

TEST_CASE("a BibTeX file that ends inside an entry is cut off") {
  const std::string last = "@article{b, title = {B {C}} # \"D\", year = 2020}";
  for (std::size_t length = 1; length < last.size(); ++length) {
    CAPTURE(length);
    CHECK_THROWS_WITH(read_bib("@misc{a, title={A}}\n" + last.substr(0, length)),
                      ContainsSubstring("test:2") && ContainsSubstring("cut off"));
  }
  CHECK(read_bib("@misc{a,\n title={A {B}, year=2001,\n}\n").skipped.size() == 1);
  CHECK(read_bib("@misc{a,\n title={A {B},\n}\n").records.at(0).title == "A B");
}

TEST_CASE("BibTeX nesting, size and expansion are bounded") {
  const auto why = [](const std::string& text) {
    const auto found = testing::read_text(read_bibtex, text + "\n@misc{b, title={B}}", 4096);
    CHECK(ids(found) == Texts{"b"});
    return (found.skipped.empty() ? found.notices : found.skipped).at(0).message;
  };
  CHECK_THAT(why("@misc{a, title=" + std::string(1000, '{')), ContainsSubstring("nested"));
  CHECK_THAT(why("@misc{a, title={" + std::string(max_bibtex_entry_bytes, 'x') + "}}"),
             ContainsSubstring("MiB"));
  std::string doubling = "@string{s = {x}}";
  for (int i = 0; i < 64; ++i) doubling += "@string{s = s # s}";
  CHECK_THAT(why(doubling), ContainsSubstring("expand"));
}

TEST_CASE("a crossref completes the child from a parent before or after it") {
  const auto found = read_bib(R"(@inproceedings{early, title={E}, crossref={P}}
    @misc{plain, title={M}}
    @proceedings{p, title={Toy Meeting}, editor={Odo Plaum}, doi={10.5555/p}, crossref={set}}
    @proceedings{set, title={Toy Meetings}, year=2018}
    @inproceedings{late, title={L}, year=2019, crossref={p}}
    @misc{lost, title={O}, crossref={nowhere}} @misc{loop, title={S}, crossref={loop}})");
  REQUIRE(ids(found) == Texts{"plain", "set", "p", "early", "late", "lost", "loop"});
  const auto& early = found.records[3];
  CHECK(early.venue == "Toy Meeting");
  CHECK(early.year == 2018);
  CHECK(early.editors.at(0).name == "Odo Plaum");
  CHECK(early.doi.empty());
  CHECK(found.records[4].year == 2019);
  CHECK_THAT(found.notices.at(0).message, ContainsSubstring("'nowhere'"));
}

TEST_CASE("BibTeX names") {
  CHECK(authors("van der Plaum, Jr., Odo AND\n{Quill and Ink}") ==
        Texts{"Odo van der Plaum Jr.|", "Quill and Ink|Quill and Ink"});
  CHECK(authors("Plaum Quill, Odo and Ilka {Brask Tarn} and {W. Tarn}") ==
        Texts{"Odo Plaum Quill|Plaum Quill", "Ilka Brask Tarn|Brask Tarn", "W. Tarn|"});
  CHECK(authors("Tarn 0001, Wen and Sandy Brothers and") == Texts{"Wen Tarn 0001|", "Sandy Brothers|"});
  CHECK(authors("family=Plaum, given=Odo, prefix=van, useprefix=true") == Texts{"Odo van Plaum|"});
  CHECK(authors("Odo Plaum, Wen Tarn, Ilka Brask") == Texts{"Odo Plaum|", "Wen Tarn|", "Ilka Brask|"});
  for (const std::string ending : {" and others", " et al.", ", et al"}) {
    CHECK(authors("Odo Plaum" + ending) == Texts{"Odo Plaum|"});
    CHECK(read_one("@misc{a, author={Odo Plaum" + ending + "}}").extra ==
          std::vector<NamedText>{{"others", "true"}});
  }
}

TEST_CASE("biblatex's types and fields take BibTeX's names") {
  const auto record =
      read_one(R"(@online{a, title={Sieves}, subtitle={A Tour}, journaltitle={Toy J.}, date={2021-03},
    location={Quillby}, eprint={2103.00001}, eprinttype={arXiv}, url={http://a.org/~o\_p; http://b.org}})");
  CHECK(record.type == "misc");
  CHECK(record.title == "Sieves: A Tour");
  CHECK(record.venue == "Toy J.");
  CHECK(record.year == 2021);
  CHECK(record.month == "03");
  CHECK(record.address == "Quillby");
  CHECK(record.identifiers == Texts{"arxiv:2103.00001"});
  CHECK(record.urls == Texts{"http://a.org/~o_p", "http://b.org"});
  CHECK(record.extra.empty());
  CHECK(read_one("@thesis{a, type={mathesis}}").type == "mastersthesis");
  CHECK(read_one("@report{a, institution={Quill}}").school == "Quill");
  CHECK(read_one("@misc{a, year={in press}}").extra == std::vector<NamedText>{{"year", "in press"}});
}

TEST_CASE("identifiers in BibTeX exports") {
  const auto record = read_one(R"(@article{a, Unique-ID={WOS:000123}, timestamp={Mon}, bibsource={dblp},
    biburl={https://dblp.org/rec/journals/toy/A.bib}, eprint={123}, eprinttype={pubmed}})");
  CHECK(record.identifiers == Texts{"wos:000123", "dblp:journals/toy/A"});
  CHECK(record.extra == std::vector<NamedText>{{"eprint", "123"}, {"eprinttype", "pubmed"}});
}

TEST_CASE("the BibTeX parser gives the place of each entry and value") {
  const std::string text = "% a long note\n@misc{a, Title = {A} # b ,\r\n year=2020 }\n";
  Input input = input_of("test", text);
  Texts found;
  const auto add = [&](ByteRange range) {
    found.push_back(text.substr(range.begin, range.end - range.begin));
  };
  parse_bibtex(input, [&](const BibtexEntry& entry) {
    add(entry.range);
    for (const auto& field : entry.fields) add(field.value);
  });
  CHECK(found == Texts{"@misc{a, Title = {A} # b ,\r\n year=2020 }", "{A} # b", "2020"});
}

TEST_CASE("BibTeX reads the same in pieces of any size") {
  testing::require_property("whatever the text", [] {
    const auto piece =
        rc::gen::element<std::string>("@misc{k,", "@string(", "@comment{", "t={x}", "author={", "crossref=k",
                                      "{", "}", ")", "\"", ",", " and ", "#", "%", "\\", "\n", "=", "@");
    std::string text;
    for (const auto& next : *rc::gen::container<std::vector<std::string>>(piece)) text += next;
    const auto outcome = [&](std::size_t size) -> std::pair<std::vector<Record>, std::string> {
      try {
        return {testing::read_text(read_bibtex, text, size).records, ""};
      } catch (const Error& error) {
        return {{}, error.what()};
      }
    };
    RC_ASSERT(outcome(1) == outcome(text.size() + 1));
  });
}
