#include "analysis/names/name_match.h"

#include <string>

#include "analysis/names/name_variants.h"
#include "tests/support/catch.h"

namespace citedex {
namespace {

bool holds(std::string_view name, std::string_view typed) {
  return name_contains(name_parts(name), name_parts(typed));
}

NameDistance distance(std::string_view name, std::string_view typed) {
  return name_distance(name_parts(name), name_parts(typed));
}

}  // namespace

TEST_CASE("a name holds its parts in any order and spelling") {
  CHECK(holds("Ilka Vögtle", "VOEGTLE ilka"));
  CHECK(holds("Ilka Voegtle", "Vögtle, Ilka"));
  CHECK(holds("Haerin Seok", "Hae Rin Seok"));
  CHECK(holds("Hae Rin Seok", "Haerin Seok"));
  CHECK(holds("Odo van der Plaum Jr.", "Vanderplaum"));
  CHECK(holds("Odo Plaum", "Odo Plaum Jr."));
  CHECK(holds("Ugo D’Érrico", "ugo derrico"));
  CHECK(holds("牟巧岚", "巧岚"));
}

TEST_CASE("a name holds nothing more than its parts") {
  CHECK_FALSE(holds("Noel Brask", "nol"));
  CHECK_FALSE(holds("Wen Tarn", "Wen Wen"));
  CHECK_FALSE(holds("Wentarn Brask", "Wen Tarn"));
  CHECK_FALSE(holds("Odo Plaum Sr.", "Odo Plaum Jr."));
  CHECK_FALSE(holds("牟巧岚", "岚巧"));
  CHECK_FALSE(holds("Wen Tarn", ""));
}

TEST_CASE("a typed initial stands for a given name") {
  CHECK(holds("Hae-Rin K. Seok", "H.-R. Seok"));
  CHECK(holds("Wen Tarn", "Wen J. Tarn"));
  CHECK(holds("Wen Tarn", "Tarn W"));
  CHECK_FALSE(holds("Wen Tarn", "Wen T."));
  CHECK_FALSE(holds("Wen Tarn", "J. Tarn"));
  CHECK_FALSE(holds("Wen K. Tarn", "Wen J. Tarn"));
  CHECK_FALSE(holds("Wen J. Tarn", "J. Wen"));
  CHECK_FALSE(holds("Olga Brien", "O'Brien"));
}

TEST_CASE("a name that repeats one word is still answered") {
  std::string many;
  for (int i = 0; i < 40; ++i) many += "wen ";
  CHECK_FALSE(holds(many + "tarn", many + "brask"));
}

TEST_CASE("likeness tells another spelling from another person") {
  CHECK(distance("Hae-Rin Séok", "Seok, Haerin").likeness == Likeness::Same);
  CHECK(distance("Ilka Sondervik", "Ilka Sondervick").likeness == Likeness::Compatible);
  CHECK(distance("Wen Tarn", "Wei Tarn").likeness == Likeness::Near);
  CHECK(distance("Wen Tarn", "Ilka Tarn").likeness == Likeness::SameFamily);
  CHECK(distance("Wen Tarn", "Wen Brask").likeness == Likeness::Unrelated);
  CHECK(distance("Robert Plaum", "Bob Plaum").cost < distance("Bo Plaum", "Bob Plaum").cost);
}

TEST_CASE("romanisations of one name sound alike") {
  CHECK(phonetic_key("mohammed") == phonetic_key("muhamad"));
  CHECK(phonetic_key("tchaikovsky") == phonetic_key("chaikowski"));
  CHECK(phonetic_key("plaum") != phonetic_key("blaum"));
}

TEST_CASE("bylines may be one person's, whichever comes first") {
  for (const auto* other :
       {"W. Tarn", "Tarn WJ", "Tarn, Wen J.", "Tarn W., Jr.", "Tarn Wen", "Tarn", "Wen Tarn-Brask"}) {
    INFO(other);
    CHECK(may_be_same_person("Wen Tarn", other));
    CHECK(may_be_same_person(other, "Wen Tarn"));
  }
  for (const auto* other : {"J. Tarn", "Wei Tarn", "Wen Brask", "Wen", "W. T.", "T. Wen", ""}) {
    INFO(other);
    CHECK_FALSE(may_be_same_person("Wen Tarn", other));
    CHECK_FALSE(may_be_same_person(other, "Wen Tarn"));
  }
  CHECK_FALSE(may_be_same_person("W. J. Tarn", "W. K. Tarn"));
}

TEST_CASE("a name is right as BibTeX abbreviates it") {
  CHECK(form_of_name("W. V. Tarn", "Wen Van Tarn") == NameForm::Same);
  CHECK(form_of_name("W. H. U", "Wen Hou U") == NameForm::Same);
  CHECK(form_of_name("W. K. Tarn", "Wen Hou Tarn") != NameForm::Same);
}

}  // namespace citedex
