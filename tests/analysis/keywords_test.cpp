#include "analysis/keywords/keywords.h"

#include <map>

#include "analysis/words/tokens.h"
#include "tests/support/catch.h"

namespace citedex {

TEST_CASE("no keyword is listed twice for one class, and every class has keywords") {
  std::map<std::string_view, Cues> seen;
  Cues used = 0;
  for (const Keyword& keyword : all_keywords()) {
    CAPTURE(keyword.text);
    CHECK((seen[keyword.text] & keyword.cues) == 0);
    seen[keyword.text] |= keyword.cues;
    used |= keyword.cues;
  }
  CHECK(used == cue::all);
}

TEST_CASE("each keyword is written as it is folded, and is found") {
  for (const Keyword& keyword : all_keywords()) {
    CAPTURE(keyword.text);
    if (!contains_any(keyword.text, {"'", "&"})) CHECK(folded(keyword.text) == keyword.text);
    CHECK(is_keyword(keyword.text, keyword.cues));
    CHECK(keyword_number(keyword.text, keyword.cues) == keyword.number);
  }
}

TEST_CASE("the classes that have other languages than English find them in ordinary text") {
  const std::map<Cues, std::string_view> examples = {
      {cue::journal, "Zeitschrift für Moorkunde"},
      {cue::publisher, "Fenn-Verlag, Köln"},
      {cue::ordinal, "Zweite Auflage"},
      {cue::roman, "Moss VII"},
      {cue::volume, "Т. 12"},
      {cue::issue, "Heft 3"},
      {cue::page, "С. 101"},
      {cue::editor, "A. Quill (Hrsg.)"},
      {cue::conjunction, "Quill et Tarn"},
      {cue::et_al, "Тарнов В. И. и др."},
      {cue::access, "Abgerufen am 3. Mai"},
      {cue::institution, "Fenn GmbH"},
      {cue::sequel, "Moose, Teil 2"},
      {cue::notice, "Fe de erratas: Musgos"},
      {cue::front_matter, "Vorwort"},
      {cue::rubric, "Übersichtsarbeit"},
      {cue::list_heading, "参考文献"},
      {cue::terms_of_use, "Es gelten die Nutzungsbedingungen"},
      {cue::thesis, "Dissertação apresentada"},
      {cue::lower_degree, "硕士学位论文"},
  };
  Cues shown = 0;
  for (const auto& [cues, text] : examples) {
    CAPTURE(text);
    CHECK(contains_keyword(folded(text), cues));
    shown |= cues;
  }
  Cues translated = 0;
  for (const Keyword& keyword : all_keywords())
    translated |= keyword.language == "en" || keyword.language == "mul" ? 0 : keyword.cues;
  CHECK(shown == translated);
}

TEST_CASE("a keyword matches whole words of its class, in either case") {
  CHECK(is_keyword("IEEE", cue::publisher | cue::sponsor));
  CHECK_FALSE(is_keyword("IEEE", cue::publisher));
  CHECK_FALSE(is_keyword("", cue::all));
  CHECK_FALSE(is_keyword("works", cue::list_heading));
  CHECK(contains_keyword("Proc. 3rd Fen (Workshop)", cue::workshop));
  CHECK_FALSE(contains_keyword("Data Journalism", cue::journal));
  CHECK(leading_keyword("Editorial Board, 2020", cue::front_matter) == 15);
  CHECK(leading_keyword("Editorial boardrooms", cue::front_matter) == 9);
  CHECK(leading_keyword("An editorial", cue::front_matter) == 0);
  CHECK(keyword_number("Sept", cue::month) == 9);
  CHECK(keyword_number("ninth", cue::month) == 0);
}

TEST_CASE("a stem matches the words that it begins") {
  CHECK(is_keyword("Universidad", cue::institution));
  CHECK_FALSE(is_keyword("Universidad de Fen", cue::institution));
  CHECK(contains_keyword("in partial fulfilment of", cue::thesis));
  CHECK(spells_keyword("appendixa", cue::closing_heading));
  CHECK(spells_keyword("workscited", cue::list_heading));
  CHECK_FALSE(spells_keyword("referencesto", cue::list_heading));
}

}  // namespace citedex
