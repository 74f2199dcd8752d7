#include "analysis/words/english.h"

#include "analysis/text/join.h"
#include "analysis/words/acronyms.h"
#include "analysis/words/stop_words.h"
#include "tests/support/catch.h"

namespace citedex {

TEST_CASE("British spellings become American, and words that only look British stay") {
  for (const auto& [british, american] : {std::pair("visualisation", "visualization"),
                                          {"behaviours", "behaviors"},
                                          {"analysing", "analyzing"},
                                          {"modelling", "modeling"},
                                          {"centre", "center"}})
    CHECK(american_spelling(british) == american);
  for (const char* word :
       {"precise", "exercise", "supervised", "noise", "contour", "four", "genre", "calling"})
    CHECK(american_spelling(word) == word);
}

TEST_CASE("An irregular plural has its singular as regular form") {
  CHECK(regular_form("matrices") == "matrix");
  CHECK(regular_form("automata") == "automaton");
  CHECK(regular_form("media") == "media");
}

TEST_CASE("The subject of a text is what is left without small words and words of asking") {
  for (const auto& [text, subject] :
       {std::pair("what is a bloom filter", "bloom filter"),
        {"Can you recommend recent papers on peat? I need work about bogs", "peat bogs"},
        {"recent work on work stealing", "work stealing"},
        {"what is work stealing", "work stealing"},
        {"union find for graphs", "union find graphs"},
        {"attacks on the CAN bus", "attacks can bus"},
        {"ATTACKS ON THE BUS", "attacks bus"},
        {"joins in in-memory stores", "joins in memory stores"},
        {"to be or not to be", ""}})
    CHECK(join(subject_words(text), " ") == subject);
}

TEST_CASE("Brackets define an acronym on either side") {
  const auto defined = [](std::string_view text) {
    std::string all;
    for (const auto& [acronym, long_form] : definitions_in(text, tokenize(text)))
      all += acronym + '=' + long_form;
    return all;
  };
  CHECK(defined("On Wide Marsh Models (WMMs)") == "wmm=wide marsh model");
  CHECK(defined("WMM (Wide Marsh Model) at Work") == "wmm=wide marsh model");
  CHECK(defined("Wide Marsh Models (Extended Abstract)").empty());
  CHECK(defined("Wide Marsh Models (XYZ)").empty());
}

TEST_CASE("Letters abbreviate a stretch of a title") {
  const std::vector<std::string_view> title = {"on", "histograms", "of", "oriented", "reeds"};
  CHECK(abbreviation("hor", title) == Abbreviation::Initials);
  CHECK(abbreviation("hisor", title) == Abbreviation::Loose);
  CHECK(abbreviation("roh", title) == Abbreviation::None);
}

}  // namespace citedex
