#include "corpus/cleaning/clean.h"

#include "corpus/record/identifiers.h"
#include "tests/support/property.h"
#include "tests/support/texts.h"

namespace citedex {
namespace {

using testing::Texts;
using NamedTexts = std::vector<NamedText>;

Record cleaned(Record record) {
  clean(record);
  return record;
}

std::string title(const std::string& text) { return cleaned({.title = text}).title; }
Contributor author(const Contributor& person) { return cleaned({.authors = {person}}).authors.at(0); }

void check_spellings(const std::string& identifier, const Texts& spellings) {
  CHECK(parse_identifier(identifier) == identifier);
  for (const auto& spelling : spellings) {
    CAPTURE(spelling);
    CHECK(parse_identifier(spelling).value_or("") == identifier);
  }
}

TEST_CASE("an identifier is known in each of its spellings") {
  check_spellings(
      "dblp:conf/toy/Tarn23",
      {"conf/toy/Tarn23", " DBLP:conf/toy/Tarn23 ", "https://dblp.org/rec/conf/toy/Tarn23.html?view=bibtex",
       "dblp.org/rec/conf/toy/Tarn23.bib", "http://dblp.uni-trier.de/rec/bibtex/conf/toy/Tarn23"});
  check_spellings("dblp:phd/Tarn99", {"phd/Tarn99"});
  check_spellings("doi:10.1234/ab_c",
                  {"10.1234/AB_C", "DOI: 10.1234/ab\\_c", "doi 10.1234/ab_c", "doi.org%2F10.1234%2Fab_c",
                   "http://dx.doi.org/doi.org%2F10.1234%2FAB_C", "https://doi.org/10.1234/ab_c?x=1",
                   "http://doi.acm.org/10.1234/ab_c", "https://dl.acm.org/doi/abs/10.1234/ab_c"});
  check_spellings("doi:10.1234/(x)1:2<3>3.0.co;2-#", {"https://doi.org/10.1234/(X)1:2%3C3%3E3.0.CO;2-#"});
  check_spellings("arxiv:2201.00001",
                  {"2201.00001v2", "arXiv:2201.00001 [cs.DS]", "https://arxiv.org/pdf/2201.00001v3.pdf"});
  check_spellings("arxiv:cs/0101001", {"cs.DS/0101001v1", "http://arxiv.org/abs/cs/0101001"});
  check_spellings("openalex:W123",
                  {"W123", "https://openalex.org/W123", "https://api.openalex.org/works/w123"});
  check_spellings("omid:br/061", {"https://w3id.org/oc/meta/br/061"});
  check_spellings("aminer:53e9", {"https://www.aminer.org/pub/53e9/a-title"});
  check_spellings("scopus:2-s2.0-85",
                  {"2-s2.0-85", "https://www.scopus.com/inward/record.uri?eid=2-s2.0-85&x=1"});
  check_spellings("wos:A1997X1", {"WOS:A1997X1"});
}

TEST_CASE("other text is no identifier") {
  for (const auto* text :
       {"", "tarn20", "conf/toy", "conf/toy/", "homepages/1/2", "978-3-16-148410-0", "1234-5678", "10.5",
        "10.1/2", "2020.1999", "Wang", "doi:", "wos:", "https://example.org/10.1234/x"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_identifier(text));
  }
}

TEST_CASE("a preprint gives its arXiv id away") {
  const Texts expected{"arxiv:2201.00001"};
  CHECK(cleaned({.doi = "10.48550/arXiv.2201.00001"}).identifiers == expected);
  CHECK(cleaned({.venue = "CoRR", .volume = "abs/2201.00001"}).identifiers == expected);
  CHECK(cleaned({.venue = "arXiv preprint arXiv:2201.00001v2."}).identifiers == expected);
  CHECK(cleaned({.urls = {"https://arxiv.org/abs/2201.00001"}}).identifiers == expected);
}

TEST_CASE("the dblp key becomes the id") {
  const Record record =
      cleaned({.id = "mine", .doi = "10.1234/A", .identifiers = {"DBLP:conf/toy/T23", "W1", "W1"}});
  CHECK(record.id == "conf/toy/T23");
  CHECK(record.stream == "conf/toy");
  CHECK(record.venue.empty());
  CHECK(record.extra == NamedTexts{{"citekey", "mine"}});
  CHECK(identifiers_of(record) == Texts{"dblp:conf/toy/T23", "doi:10.1234/a", "openalex:W1"});
  CHECK(cleaned({.id = "DBLP:books/x/T23"}) == Record{.id = "books/x/T23", .type = "misc"});
  CHECK(dblp_key(cleaned({.id = "DBLP:odd/T23"})) == "odd/T23");
  CHECK(dblp_key(cleaned({.id = "mine"})).empty());
}

TEST_CASE("DOIs are gathered, and nothing else is lost") {
  const Record record = cleaned(
      {.doi = "n/a",
       .urls = {"https://doi.org/10.1234/A", "http://example.org/%C3%BC", "http://dx.doi.org/10.1234/b"}});
  CHECK(record.doi == "10.1234/a");
  CHECK(record.identifiers == Texts{"doi:10.1234/b"});
  CHECK(record.urls == Texts{"http://example.org/%C3%BC"});
  CHECK(record.extra == NamedTexts{{"invalid-doi", "n/a"}});
}

TEST_CASE("text is unescaped and tidied") {
  CHECK(title(" Tiny\n\t Arenas\u00A0\x1B ") == "Tiny Arenas");
  CHECK(title("Vo\u0308gtle &amp;amp; V&ouml;gtle") == "Vögtle & Vögtle");
  CHECK(title("V%C3%B6gtle at 10%25 or 9%FF, example.org/%C3%B6") ==
        "Vögtle at 10%25 or 9%FF, example.org/%C3%B6");
  CHECK(cleaned({.title = "V&ouml;gtle"}).originals.empty());
}

TEST_CASE("mojibake is repaired and the original kept") {
  const Record record = cleaned({.title = "GÃ¶del Sieves", .editors = {{.name = "Ilka VÃ¶gtle 0002"}}});
  CHECK(record.title == "Gödel Sieves");
  CHECK(record.editors.at(0) == Contributor{.name = "Ilka Vögtle", .homonym = "0002"});
  CHECK(record.originals == NamedTexts{{"title", "GÃ¶del Sieves"}, {"editor", "Ilka VÃ¶gtle 0002"}});
}

TEST_CASE("a title loses its closing full stop") {
  CHECK(title("Sieves.") == "Sieves");
  CHECK(title("Sieves in C.") == "Sieves in C");
  CHECK(title("Sieves..") == "Sieves");
  CHECK(title("Sieves...") == "Sieves...");
  CHECK(title("Sieves....") == "Sieves...");
  CHECK(title("Sieves in the U.S..") == "Sieves in the U.S.");
  CHECK(title("Sieves, etc.") == "Sieves, etc.");
}

TEST_CASE("names come in display order") {
  CHECK(author({.name = "van der Plaum, Odo"}) == Contributor{.name = "Odo van der Plaum"});
  CHECK(author({.name = "Brask Tarn, Ilka"}) ==
        Contributor{.name = "Ilka Brask Tarn", .family = "Brask Tarn"});
  CHECK(author({.name = "Tarn 0001, Wen"}) == Contributor{.name = "Wen Tarn", .homonym = "0001"});
  CHECK(author({.name = "Sieves, Inc.", .family = "Sieves, Inc."}).name == "Sieves, Inc.");
  CHECK(author({.name = "A", .orcid = "https://orcid.org/0000-0001-2345-678x"}).orcid ==
        "0000-0001-2345-678X");
  CHECK(cleaned({.authors = {{.name = " "}, {.name = ","}}}).authors.empty());

  PersonEntry person{.names = {"Ilka VÃ¶gtle 0002", "", "Ilka Vögtle 0002"}};
  clean(person);
  CHECK(person.names == Texts{"Ilka Vögtle 0002"});
}

TEST_CASE("small fields get one spelling") {
  CHECK(cleaned({.type = "Conference"}).type == "inproceedings");
  CHECK(cleaned({.type = "online"}).type == "misc");
  CHECK(cleaned({.venue = "Toy Journal"}).type == "article");
  CHECK(cleaned({.venue = "Proc. TOY"}).type == "inproceedings");
  CHECK(cleaned({.pages = "1 -- 2, 5–7"}).pages == "1-2, 5-7");
  CHECK(cleaned({.month = "sept."}).month == "September");
  CHECK(cleaned({.month = "03"}).month == "March");
  CHECK(cleaned({.month = "May/June"}).month == "May/June");
  CHECK(cleaned({.year = 20201}).year == 0);
}

TEST_CASE("cleaning twice is cleaning once") {
  const Texts pieces{" ",
                     ".",
                     ",",
                     "-",
                     "–",
                     "U.S",
                     "etc",
                     "Tarn",
                     "Jr.",
                     " 0001",
                     "&amp;",
                     "&",
                     "ouml;",
                     "%C3",
                     "%B6",
                     "Ã¶",
                     "\u0308",
                     "\x01",
                     "\xFF",
                     "DBLP:",
                     "conf/toy/T",
                     "10.1234/A",
                     "https://doi.org/"};
  testing::require_property("for any text", [&] {
    const auto text = [&] {
      std::string result;
      for (int n = *rc::gen::inRange(0, 7); n > 0; --n) result += *rc::gen::elementOf(pieces);
      return result;
    };
    const Record once = cleaned({.id = text(),
                                 .title = text(),
                                 .authors = {{.name = text()}},
                                 .pages = text(),
                                 .doi = text(),
                                 .urls = {text()},
                                 .identifiers = {text()}});
    RC_ASSERT(cleaned(once) == once);
  });
}

TEST_CASE("one fault is mended wherever it stands in a text of any length") {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"  ", " "}, {"\t", " "}, {"\x7F", ""}, {"\u00AD", ""}, {"&lt;", "<"}, {"%C3%BC", "ü"}};
  for (const auto& [given, mended] : faults) {
    for (std::size_t before = 1; before < 20; ++before) {
      for (std::size_t after = 1; after < 20; ++after) {
        const auto around = [&](const std::string& middle) {
          return std::string(before, 'x') + middle + std::string(after, 'y');
        };
        REQUIRE(cleaned({.note = around(given)}).note == around(mended));
      }
    }
  }
}

}  // namespace
}  // namespace citedex
