#include "analysis/venues/venue_name.h"

#include "tests/support/catch.h"

namespace citedex {

TEST_CASE("filler words are dropped from a venue's name, unless it has no others") {
  using Words = std::vector<std::string_view>;
  CHECK(distinctive_words("proceedings of the vldb endowment") == Words{"vldb", "endowment"});
  CHECK(distinctive_words("physical review a") == Words{"physical", "review", "a"});
  CHECK(distinctive_words("the proceedings") == Words{"the", "proceedings"});
}

TEST_CASE("a word is abbreviated by cutting it short or leaving letters out") {
  CHECK(abbreviates("trans", "transactions"));
  CHECK(abbreviates("j", "journal"));
  CHECK(abbreviates("intl", "international"));
  CHECK_FALSE(abbreviates("transactions", "trans"));
  CHECK_FALSE(abbreviates("icse", "international"));
  CHECK_FALSE(abbreviates("20", "2020"));
  CHECK_FALSE(abbreviates("", "journal"));
}

TEST_CASE("a venue's name holds words in order, abbreviated on either side") {
  const auto holds = [](std::string_view name, std::string_view sought) {
    return holds_in_order(distinctive_words(name), distinctive_words(sought));
  };
  CHECK(holds("j mach learn res", "journal of machine learning research"));
  CHECK(holds("journal of machine learning research", "mach learn"));
  CHECK_FALSE(holds("journal of machine learning research", "learning machine"));
  CHECK_FALSE(holds("machine learning", "machine learning research"));
}

TEST_CASE("an acronym is a venue's initials, with or without its publisher") {
  CHECK(is_acronym_of("jmlr", distinctive_words("journal of machine learning research")));
  CHECK(is_acronym_of("tse", distinctive_words("ieee trans software eng")));
  CHECK(is_acronym_of("acs", distinctive_words("acm computing surveys")));
  CHECK_FALSE(is_acronym_of("jml", distinctive_words("journal of machine learning research")));
  CHECK_FALSE(is_acronym_of("ml", distinctive_words("machine learning")));
}

}  // namespace citedex
