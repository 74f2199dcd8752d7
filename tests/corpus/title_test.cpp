#include "analysis/latex/latex.h"
#include "corpus/cleaning/clean.h"
#include "corpus/cleaning/markup.h"
#include "corpus/comparison/merge.h"
#include "corpus/writers/bibtex/bibtex.h"
#include "tests/support/property.h"

namespace citedex {
namespace {

Record with_clean_title(Record record) {
  clean(record);
  return record;
}

TEST_CASE("Cleaning moves tags and formulas out of a title") {
  const auto [given, title, markup] = GENERATE(table<std::string, std::string, std::string>({
      {"CO<sub>2</sub> of <i>Moss.</i>", "CO2 of Moss", "CO<sub>2</sub> of <i>Moss</i>"},
      {"Covers of $K_{r,s}$.", "Covers of Kr,s", "Covers of <tex>K_{r,s}</tex>"},
      {"Top-$k$k Sieves", "Top-k Sieves", "Top-<tex>k</tex> Sieves"},
      {"The $\\theta$ Sieve", "The θ Sieve", ""},
      {"$5 or $10, Micro$oft and A$AP", "$5 or $10, Micro$oft and A$AP", ""},
      {"$_GET and $_POST in List<T>", "$_GET and $_POST in List<T>", ""},
      {"On $\\input{x}$", "On $\\input{x}$", ""},
  }));
  const Record record = with_clean_title({.title = given});
  CHECK(record.title == title);
  CHECK(record.title_markup == markup);
}

TEST_CASE("Markup that spells another title is dropped") {
  CHECK(with_clean_title({.title = "Reeds", .title_markup = "<i>Moss</i>"}).title_markup.empty());
}

TEST_CASE("MathML's scripts are kept") {
  Record record{.title =
                    "<mml:math><mml:msubsup><mml:mi>K</mml:mi><mml:mi>r</mml:mi><mml:mn>2</mml:mn>"
                    "</mml:msubsup></mml:math> <jats:italic>Moss</jats:italic>"};
  take_title_markup(record);
  CHECK(record.title_markup == "K<sub>r</sub><sup>2</sup> <i>Moss</i>");
}

TEST_CASE("A merged title has no other title's markup") {
  const Record marked{.title = "Moss Mats", .title_markup = "<i>Moss</i> Mats"};
  CHECK(merge_records({{.title = "Moss Mats Revisited"}, marked}).title_markup.empty());
  CHECK(merge_records({{.title = "Moss Mats"}, marked}).title_markup == marked.title_markup);
  CHECK(merge_records({{.title = "M...", .title_markup = "<i>M</i>..."}, {.title = "Moss"}})
            .title_markup.empty());
}

TEST_CASE("Any title settles at once, and is harmless in BibTeX") {
  testing::require_property("settled and harmless", [] {
    const std::vector<std::string> parts = {
        "<i>", "</i>", "<sub>", "</sub>", "<tex>", "</tex>", "$", "$",       "{",       "}",       "^", "_",
        "a",   " ",    ".",     "&lt;",   "&",     "\\",     "é", "\\alpha", "\\input", "\\text{", "2"};
    Record record;
    for (const auto& part : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(parts)))
      record.title += part;
    clean(record);
    RC_ASSERT(with_clean_title(record).title == record.title);
    RC_ASSERT(with_clean_title(record).title_markup == record.title_markup);
    const std::string latex = "{" + bibtex_title(record) + "}";
    RC_ASSERT(latex_group_length(latex) == latex.size());
    RC_ASSERT(!contains(latex, "\\input"));
  });
}

}  // namespace
}  // namespace citedex
